- step: cinder-csi-migration
  fails:
    names: [data]
    objects:
      - {apiVersion: v1, kind: PersistentVolume, metadata: {name: data}, spec: {cinder: {volumeID: vol-1}}}
  passes:
    objects:
      - {apiVersion: v1, kind: PersistentVolume, metadata: {name: data}, spec: {cinder: {volumeID: vol-1}}}
      - {apiVersion: storage.k8s.io/v1, kind: CSIDriver, metadata: {name: cinder.csi.openstack.org}}

- step: control-plane-load-balancers
  fails:
    names: [cp-1]
    objects:
      - {apiVersion: v1, kind: Service, metadata: {name: front, namespace: shop}, spec: {type: LoadBalancer}}
      - {apiVersion: v1, kind: ConfigMap, metadata: {name: kubeadm-config, namespace: kube-system}}
      - {apiVersion: v1, kind: Node, metadata: {name: cp-1, labels: {node-role.kubernetes.io/master: ""}}}
  passes:
    objects:
      - {apiVersion: v1, kind: Service, metadata: {name: front, namespace: shop}, spec: {type: LoadBalancer}}
      - {apiVersion: v1, kind: ConfigMap, metadata: {name: kubeadm-config, namespace: kube-system}}
      - {apiVersion: v1, kind: Node, metadata: {name: cp-1, labels: {node-role.kubernetes.io/master: "", node.kubernetes.io/exclude-from-external-load-balancers: ""}}}

- step: kubeadm-kube-dns
  fails:
    names: [dns.type]
    config: {kubeadm: {dns: {type: kube-dns}}}
  passes:
    config: {kubeadm: {dns: {type: CoreDNS}}}

- step: ipvs-route-localnet
  fails:
    names: [kube-proxy]
    config: {kube-proxy: {mode: ipvs}}
  passes:
    config: {kube-proxy: {mode: iptables}}

- step: volume-zone-labels
  fails:
    names: [data]
    objects:
      - {apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: data, namespace: shop}, spec: {selector: {matchLabels: {failure-domain.beta.kubernetes.io/zone: a}}}}
  passes:
    objects:
      - {apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: data, namespace: shop}, spec: {selector: {matchLabels: {topology.kubernetes.io/zone: a}}}}

- step: azure-mixed-protocols
  fails:
    names: [front]
    objects:
      - {apiVersion: v1, kind: Service, metadata: {name: front, namespace: shop, annotations: {service.beta.kubernetes.io/azure-load-balancer-mixed-protocols: "true"}}, spec: {type: LoadBalancer}}
  passes:
    objects:
      - {apiVersion: v1, kind: Service, metadata: {name: front, namespace: shop, annotations: {service.beta.kubernetes.io/azure-load-balancer-mixed-protocols: "false"}}, spec: {type: LoadBalancer}}

- step: windows-hyperv
  fails:
    names: [app]
    podMetadata: {annotations: {experimental.windows.kubernetes.io/isolation-type: "hyperv"}}
    podSpec: {containers: [{name: app, image: "example.com/app:1.0"}]}
  passes:
    podMetadata: {annotations: {experimental.windows.kubernetes.io/isolation-type: "process"}}
    podSpec: {containers: [{name: app, image: "example.com/app:1.0"}]}

- step: psp-deprecated
  fails:
    names: [PodSecurityPolicy]
    flags: {kube-apiserver: ["--enable-admission-plugins=NodeRestriction,PodSecurityPolicy"]}
  passes:
    flags: {kube-apiserver: [--disable-admission-plugins=PodSecurityPolicy]}

- step: topology-keys-deprecated
  fails:
    names: [front]
    objects:
      - {apiVersion: v1, kind: Service, metadata: {name: front, namespace: shop}, spec: {topologyKeys: [kubernetes.io/hostname]}}
  passes:
    objects:
      - {apiVersion: v1, kind: Service, metadata: {name: front, namespace: shop}, spec: {externalTrafficPolicy: Local}}

- step: vsphere-deprecations
  fails:
    names: [disks]
    objects:
      - {apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: {name: disks}, provisioner: kubernetes.io/vsphere-volume, parameters: {diskformat: thin}}
  passes:
    objects:
      - {apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: {name: disks}, provisioner: kubernetes.io/vsphere-volume, parameters: {datastore: fast}}

- step: metrics
  fails:
    names: [alerts]
    objects:
      - {apiVersion: monitoring.coreos.com/v1, kind: PrometheusRule, metadata: {name: alerts, namespace: monitoring}, spec: {groups: [{name: cluster, rules: [{alert: Trouble, expr: "etcd_object_counts > 10000"}]}]}}
  passes:
    objects:
      - {apiVersion: monitoring.coreos.com/v1, kind: PrometheusRule, metadata: {name: alerts, namespace: monitoring}, spec: {groups: [{name: cluster, rules: [{alert: Trouble, expr: "apiserver_storage_objects > 10000"}]}]}}

- step: hugepages-multiple
  fails:
    names: [app]
    podSpec: {containers: [{name: main, image: 'registry.example/app:1.4', resources: {limits: {memory: 1Gi, hugepages-2Mi: 100M}}}]}
  passes:
    podSpec: {containers: [{name: main, image: 'registry.example/app:1.4', resources: {limits: {memory: 100M, hugepages-2Mi: 1Gi, hugepages-1Gi: "0"}}}]}

- step: hugepages-multiple
  fails:
    names: [app]
    podSpec: {containers: [{name: main, image: 'registry.example/app:1.4', resources: {requests: {hugepages-1Gi: 1.5Gi}}}]}
  passes:
    podSpec: {containers: [{name: main, image: 'registry.example/app:1.4', resources: {requests: {hugepages-1Gi: 2048Mi, hugepages-2Mi: 4194304}}}]}

- step: job-ttl
  fails:
    names: [migrate]
    objects:
      - apiVersion: batch/v1
        kind: Job
        metadata: &migrate {name: migrate, namespace: shop, annotations: {kubectl.kubernetes.io/last-applied-configuration: '{"spec":{"ttlSecondsAfterFinished":60}}'}}
        spec: {completions: 1}
  passes:
    objects:
      - {apiVersion: batch/v1, kind: Job, metadata: *migrate, spec: {ttlSecondsAfterFinished: 60}}

- step: hugepages-multiple
  fails:
    names: [app]
    podSpec: {containers: [{name: main, image: 'registry.example/app:1.4', resources: {limits: {hugepages-2Mi: "1E9"}}}]}
  passes:
    podSpec:
      containers:
        - {name: main, image: 'registry.example/app:1.4', resources: {limits: {hugepages-2Mi: "2097152E0", hugepages-1Gi: +1Pi}}}
        - {name: side, image: 'registry.example/app:1.4', resources: {limits: {hugepages-2Mi: 2097152000m, hugepages-64Ki: "65535.5"}}}
