release: "1.11"
items:
  - id: alpha-gpu-resource
    title: The alpha nvidia-gpu resource is gone
    area: node
    phase: before
    severity: blocker
    owner: workloads
    why: |
      Kubelets no longer offer `alpha.kubernetes.io/nvidia-gpu`, and the gate `Accelerators` is removed. A pod that asks for the resource gets no GPU.
    fix: Install NVIDIA's device plugin and request `nvidia.com/gpu`. Both work on 1.10.
    links: [61498]
    check:
      find:
        - pods:
            where: >-
              containers.exists(c, [c.?resources.?requests.orValue({}), c.?resources.?limits.orValue({})]
              .exists(m, "alpha.kubernetes.io/nvidia-gpu" in m))
            detail: asks for alpha.kubernetes.io/nvidia-gpu

  - id: volume-affinity-annotation
    title: Volumes lose the node-affinity annotation
    area: storage
    phase: before
    severity: blocker
    owner: workloads
    why: |
      `volume.alpha.kubernetes.io/node-affinity` is no longer read. Nothing then ties a local volume to its node, and its
      pod can be placed where the data is not.
    fix: Give each volume the same rule in `spec.nodeAffinity` while on 1.10.
    links: [61816]
    check:
      find:
        - objects:
            resources: [persistentvolumes]
            where: >-
              object.metadata.?annotations[?"volume.alpha.kubernetes.io/node-affinity"].hasValue() &&
              !object.?spec.?nodeAffinity.hasValue()
            detail: is tied to its node by the annotation alone

  - id: sysctl-annotations
    title: Sysctl annotations are ignored
    area: node
    phase: before
    severity: warning
    owner: workloads
    fixFrom: "1.11"
    why: |
      A 1.11 kubelet reads sysctls only from `securityContext.sysctls`. Pods that set them by annotation start with the
      kernel's defaults, and no error. PodSecurityPolicies move to the fields `allowedUnsafeSysctls` and `forbiddenSysctls`.
    fix: |
      Add the fields after the control plane is upgraded and before the nodes are. The kubelet's
      `--experimental-allowed-unsafe-sysctls` becomes `--allowed-unsafe-sysctls`.
    links: [63717]
    check:
      find:
        - pods:
            where: >-
              pod.metadata.?annotations.orValue({}).exists(k, k.matches(r"^security\.alpha\.kubernetes\.io/(unsafe-)?sysctls$")) &&
              !pod.spec.?securityContext.?sysctls.hasValue()
            detail: sets sysctls by annotation alone
        - objects:
            resources: [podsecuritypolicies.extensions]
            where: >-
              object.metadata.?annotations[?"security.alpha.kubernetes.io/sysctls"].hasValue() &&
              !object.?spec.?allowedUnsafeSysctls.hasValue() && !object.?spec.?forbiddenSysctls.hasValue()
            detail: governs sysctls by annotation alone

  - id: rkt
    title: The kubelet no longer runs rkt
    area: node
    phase: before
    severity: blocker
    owner: nodes
    why: Built-in support for rkt is removed, with the `--rkt-*` flags. A kubelet set up for it does not start.
    fix: Move those nodes to Docker or a CRI runtime first.
    links: [61432]
    check:
      find:
        - objects:
            resources: [nodes]
            where: object.?status.?nodeInfo.?containerRuntimeVersion.orValue("").startsWith("rkt://")
            detail: runs {{ object.status.nodeInfo.containerRuntimeVersion }}

  - id: pod-priority
    title: Pod priority and preemption are on
    area: scheduling
    phase: before
    severity: warning
    owner: workloads
    why: |
      A pod of higher priority now evicts others when the cluster is full, and PriorityClass is served as
      `scheduling.k8s.io/v1beta1`. In 1.11.0 anyone who may create a pod may use the two system classes, and so push out
      system daemons. From 1.11.1 those classes are kept to `kube-system`.
    fix: |
      Go straight to the newest 1.11 patch, and make sure that the `Priority` admission plugin is on. With untrusted
      tenants, limit your own high classes by quota, which needs the gate `ResourceQuotaScopeSelectors`.
    links: [63724, 63100, 65593]

  - id: persistent-volume-label
    title: Cloud volumes are no longer labelled by default
    area: storage
    phase: before
    severity: warning
    owner: control-plane
    why: |
      The admission plugin `PersistentVolumeLabel` is off by default. EBS and GCE volumes that you create by hand get no
      zone label, so their pods can land in a zone where the disk cannot attach.
    fix: Add the plugin to `--enable-admission-plugins`.
    links: [64326]
    check:
      when:
        - settings: {components: [kube-apiserver], flag: cloud-provider, values: [aws, gce], detail: labels this cloud's volumes}
      find:
        - settings: {components: [kube-apiserver], plugin: PersistentVolumeLabel, absent: true, detail: is no longer on by default}

  - id: kubeadm-kubelet
    title: kubeadm reconfigures the kubelet and closes 10255
    area: node
    phase: before
    severity: warning
    owner: nodes
    only: [kubeadm]
    why: |
      The new package replaces the kubelet's systemd drop-in, so edits to it are lost, and the kubelet does not start until
      kubeadm has written `/var/lib/kubelet/config.yaml`. The read-only port 10255 is closed, which cuts off Heapster and
      other agents that read it.
    fix: |
      Move your own flags to `KUBELET_EXTRA_ARGS` in `/etc/default/kubelet` or `/etc/sysconfig/kubelet`. Point agents at
      port 10250, with a service account token.
    links: [64780, 64187]

  - id: kubeadm-config
    title: kubeadm's configuration moves to v1alpha2
    area: cluster
    phase: before
    severity: note
    owner: control-plane
    only: [kubeadm]
    why: |
      kubeadm converts the stored configuration. Convert your own files before 1.12, and check these:

      - `cloudProvider` and `authorizationModes` become extra arguments; mount the cloud's file as an extra volume.
      - `privilegedPods`, `imagePullPolicy`, `noTaintMaster` and etcd self-hosting are gone.
      - Token fields move to `bootstrapTokens`, and the node's name and CRI socket to `nodeRegistration`.

      `--node-name` now sets the Node's name, and must match the one that an in-tree cloud provider picks. `kubeadm join`
      waits for the kubelet and fails with it. CoreDNS replaces kube-dns unless you pass `--feature-gates=CoreDNS=false`.
    links: [63788, 63866, 64068, 64096, 63871, 64408, 64210, 64706, 64792, 63509]

  - id: case-sensitive-json
    title: Field names are case-sensitive again
    area: api
    phase: before
    severity: note
    owner: workloads
    why: |
      From 1.8 to 1.10 the API server accepted a field in the wrong case, such as `Replicas`. It no longer does, so the
      setting is lost. kubectl's validation always caught this; programs that post their own JSON, and configuration files, are exposed.
    fix: Run such manifests through `kubectl apply --dry-run` and correct what it reports. Read components' JSON files by eye.
    links: [65034]

  - id: mount-propagation
    title: Mounts are private by default again
    area: storage
    phase: before
    severity: note
    owner: workloads
    why: |
      The default goes back from `HostToContainer`, as in 1.10, to `None`. A container with a host path no longer sees
      what the host mounts there later, which matters to monitoring and backup agents.
    fix: |
      Set `mountPropagation: HostToContainer` on the mounts that need it.
    links: [62462]

  - id: kubelet-defaults
    title: Kubelet defaults change
    area: node
    phase: nodes
    severity: note
    owner: nodes
    why: |
      - `--allow-privileged` is now true. If you relied on the default to forbid privileged pods, use PodSecurityPolicy.
      - cAdvisor's port 4194 is closed: scrape `/metrics/cadvisor` on the kubelet.
      - The kubelet rotates the logs of CRI runtimes, and can take its configuration from the API if given `--dynamic-config-dir`.
      - Nodes no longer get `spec.externalID`: read `providerID`.
      - The controller manager no longer approves kubelet serving certificates. If you rotate them, run an approver.
    links: [63442, 63881, 64046, 64275, 61877, 62471]

  - id: control-plane-behaviour
    title: Audit events, garbage collection and other changes
    area: api
    phase: after
    severity: note
    owner: control-plane
    why: |
      - An audit event keeps only the status, reason and code of an error, so parsers lose its message.
      - The garbage collector obeys the controller manager's rate limit: raise `--kube-api-qps` if deletions lag.
      - The `kubernetes` Service's endpoints follow leases, and `master-count` is deprecated.
      - An aggregated API must authorize requests itself.
      - Custom resources may have `status` and `scale` subresources; a write to `/status` changes nothing else.
      - Volume expansion and kubeconfig credential plugins are beta.
    links: [62695, 63657, 63383, 61349, 63598, 64288, 64482]

  - id: removed-settings
    title: Flags and plugins that 1.11 removes
    area: cluster
    phase: before
    severity: note
    owner: nodes
    why: |
      - The API server's `--storage-version`: use `--storage-versions`. Its `--tls-ca-file` and the plugin `InitialResources` have no replacement.
      - The kubelet's `--enable-custom-metrics`. `--experimental-qos-reserved` becomes `--qos-reserved`, behind the gate `QOSReserved`.
      - The cloud controller manager's `--service-account-private-key-file`: use `--use-service-account-credentials`.
      - The 1.10 alpha behind `ScheduleDaemonSetPods` is withdrawn and reworked.
      - kubectl's `--include-extended-apis`. kubectl 1.11 also needs a cluster of 1.9 or later.
      - In the GCE scripts, `METADATA_AGENT_VERSION` and a network `--mode` switch.
    links: [61453, 58968, 58784, 60699, 62509, 60875, 65182, 61411, 62803, 61419, 63000, 60102]

  - id: deprecations
    title: Deprecated in 1.11, still working
    area: cluster
    phase: after
    severity: note
    owner: workloads
    announced: true
    why: |
      - `gitRepo` volumes: clone into an `emptyDir` from an init container.
      - The Service annotation `service.alpha.kubernetes.io/tolerate-unready-endpoints`: use `publishNotReadyAddresses`.
      - Heapster and its InfluxDB add-on: use metrics-server.
      - The in-tree OpenStack provider and kubectl's OpenStack login: use the external provider and `client-keystone-auth`.
      - The kubelet's `--rotate-certificates`: set `rotateCertificates` in its file.
      - `kubectl rolling-update`, for `kubectl rollout`; and `--show-all`, which does nothing now.
    links: [63445, 63742, 62328, 63524, 64346, 63912, 61285, 60793]

  - id: contributors
    title: For Go programs that use client-go
    area: api
    phase: after
    severity: note
    owner: workloads
    why: |
      The dynamic client is rewritten, the transport's dial function takes a context, and `ObjectMeta`, `ListOptions` and
      `DeleteOptions` live only in `meta/v1`. The Azure provider moves to the stable Azure SDK.
    links: [63446, 60012, 61809, 63063]
