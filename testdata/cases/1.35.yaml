- step: exec-needs-create
  fails:
    names: [debugger]
    objects:
      - apiVersion: rbac.authorization.k8s.io/v1
        kind: Role
        metadata: {name: debugger, namespace: shop}
        rules:
          - {apiGroups: [""], resources: [pods/exec, pods/portforward], verbs: [get]}
          - {apiGroups: [""], resources: [pods, pods/portforward], verbs: [create]}
  passes:
    objects:
      - apiVersion: rbac.authorization.k8s.io/v1
        kind: ClusterRole
        metadata: {name: debugger}
        rules:
          - {apiGroups: [""], resources: [pods/exec], verbs: [get]}
          - {apiGroups: [""], resources: [pods/exec], verbs: [create]}
          - {nonResourceURLs: [/healthz], verbs: [get]}
      - {apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRole, metadata: {name: aggregated}, rules: null}

- step: alpha-objects
  fails:
    names: [rewrite-secrets]
    objects:
      - {apiVersion: storagemigration.k8s.io/v1alpha1, kind: StorageVersionMigration, metadata: {name: rewrite-secrets}}
  passes:
    objects:
      - {apiVersion: migration.k8s.io/v1alpha1, kind: StorageVersionMigration, metadata: {name: rewrite-secrets}}

- step: partitionable-devices
  fails:
    names: [worker-1-gpus]
    objects:
      - {apiVersion: resource.k8s.io/v1, kind: ResourceSlice, metadata: {name: worker-1-gpus}, spec: {sharedCounters: [{name: gpu-0}], devices: [{name: half-0}]}}
  passes:
    objects:
      - {apiVersion: resource.k8s.io/v1, kind: ResourceSlice, metadata: {name: worker-1-gpus}, spec: {devices: [{name: gpu-0}]}}

- step: front-proxy-names
  fails:
    names: [requestheader-allowed-names]
    flags: {kube-apiserver: [--requestheader-client-ca-file=/etc/kubernetes/pki/ca.crt, --requestheader-allowed-names=]}
  passes:
    flags: {kube-apiserver: [--requestheader-client-ca-file=/etc/kubernetes/pki/ca.crt, --requestheader-allowed-names=front-proxy-client]}

- step: ipvs-deprecated
  fails:
    names: [ipvs]
    config: {kube-proxy: {mode: ipvs}}
  passes:
    config: {kube-proxy: {mode: nftables, ipvs: {strictARP: true}}}

- step: prefer-close
  fails:
    names: [search]
    objects:
      - {apiVersion: v1, kind: Service, metadata: {name: search, namespace: shop}, spec: {trafficDistribution: PreferClose}}
  passes:
    objects:
      - {apiVersion: v1, kind: Service, metadata: {name: search, namespace: shop}, spec: {trafficDistribution: PreferSameZone}}

- step: kubelet-client-binding
  fails:
    names: [worker-1]
    node: &machine {metadata: {annotations: {cluster.x-k8s.io/machine: cp-x7k2p}, labels: {node-role.kubernetes.io/control-plane: ""}}}
  passes:
    node: *machine
    objects:
      - {apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRoleBinding, metadata: {name: "kubeadm:apiserver-kubelet-client"},
        roleRef: {kind: ClusterRole, name: "system:kubelet-api-admin"}, subjects: [{kind: User, name: kube-apiserver-kubelet-client}]}

- step: start-control-plane
  fails:
    names: [WaitForAllControlPlaneComponents]
    config: {kubeadm: {featureGates: {WaitForAllControlPlaneComponents: true}}}
  passes:
    config: {kubeadm: {featureGates: {ControlPlaneKubeletLocalMode: true}}}

- step: start-control-plane
  fails:
    names: [kube-scheduler, AllAlpha]
    spares: [kube-apiserver]
    flags: {kube-apiserver: ["--feature-gates=AllAlpha=true,AllBeta=true"], kube-scheduler: [--feature-gates=AllAlpha=true]}
  passes:
    flags: {kube-apiserver: ["--feature-gates=AllAlpha=true,AllBeta=true"]}

- step: start-control-plane
  fails:
    names: [UserNamespacesSupport, MatchLabelKeysInPodTopologySpread]
    flags: {kube-apiserver: ["--feature-gates=UserNamespacesSupport=false,MatchLabelKeysInPodTopologySpread=false"]}
  passes:
    flags: {kube-apiserver: ["--feature-gates=UserNamespacesSupport=false,ProcMountType=false"]}

- step: start-nodes
  fails:
    names: [GracefulNodeShutdown]
    config: {kubelet: {featureGates: {GracefulNodeShutdown: false}}}
  passes:
    config: {kubelet: {featureGates: {GracefulNodeShutdown: true}}}

- step: issuer-order
  fails:
    names: [kubeadm-config]
    flags: &sorted {kube-apiserver: ["--service-account-issuer=https://kubernetes.default.svc", "--service-account-issuer=https://oidc.invalid"]}
    config: &unsorted {kubeadm: {apiServer: {extraArgs: [{name: service-account-issuer, value: "https://oidc.invalid"}, {name: service-account-issuer, value: "https://kubernetes.default.svc"}]}}}
  passes:
    flags: *sorted
    config: {kubeadm: {apiServer: {extraArgs: [{name: service-account-issuer, value: "https://kubernetes.default.svc"}, {name: service-account-issuer, value: "https://oidc.invalid"}, {name: api-audiences, value: api}]}}}

- step: issuer-order
  fails:
    names: [kubeadm-config]
    config: *unsorted
  passes:
    flags: {kube-apiserver: ["--service-account-issuer=https://oidc.invalid", "--service-account-issuer=https://kubernetes.default.svc"]}
    config: *unsorted

- step: env-file-syntax
  fails:
    names: [app]
    podSpec: {containers: [{name: main, env: [{name: KEY, valueFrom: {fileKeyRef: {volumeName: settings, path: app.env, key: KEY}}}]}]}
  passes:
    podSpec: {containers: [{name: main, env: [{name: KEY, valueFrom: {configMapKeyRef: {name: settings, key: KEY}}}]}]}
