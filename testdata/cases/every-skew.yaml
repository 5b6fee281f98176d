# Three minors are allowed.
- step: skew-kubelets
  fails:
    names: [worker-1, 4 minors]
    spares: [worker-2]
    node: {status: {nodeInfo: {kubeletVersion: v1.26.15}}}
  passes:
    node: {status: {nodeInfo: {kubeletVersion: v1.27.16}}}

# kubeadm up to 1.28 allows one.
- step: skew-kubelets
  fails:
    names: [kubeadm allows 1]
    hop: "1.28"
    node: {status: {nodeInfo: {kubeletVersion: v1.26.15}}}
  passes:
    hop: "1.29"
    node: {status: {nodeInfo: {kubeletVersion: v1.26.15}}}

# A virtual node has no kubelet.
- step: skew-kubelets
  fails:
    names: [aci]
    objects:
      - {apiVersion: v1, kind: Node, metadata: {name: aci, labels: {kubernetes.io/hostname: aci}}, spec: {},
         status: {allocatable: {cpu: "4", memory: 16Gi}, conditions: [{type: Ready, status: "True"}], nodeInfo: {kubeletVersion: v1.19.10}}}
  passes:
    objects:
      - {apiVersion: v1, kind: Node, metadata: {name: aci, labels: {kubernetes.io/hostname: aci, type: virtual-kubelet}}, spec: {},
         status: {allocatable: {cpu: "4", memory: 16Gi}, conditions: [{type: Ready, status: "True"}], nodeInfo: {kubeletVersion: v1.19.10-vk}}}

# A node that this hop does not catch up with.
- step: skew-kubelets
  fails:
    names: [newer]
    node: {status: {nodeInfo: {kubeletVersion: v1.31.0}}}
  passes:
    node: {status: {nodeInfo: {kubeletVersion: v1.30.0}}}

# A node that it does.
- step: skew-nodes-ahead
  fails:
    names: [worker-1]
    node: {status: {nodeInfo: {kubeletVersion: v1.30.0}}}
  passes:
    node: {status: {nodeInfo: {kubeletVersion: v1.29.99}}}

# kube-proxy is read from its image.
- step: skew-kube-proxy
  fails:
    names: [DaemonSet kube-system/kube-proxy]
    objects:
      - {apiVersion: apps/v1, kind: DaemonSet, metadata: {name: kube-proxy, namespace: kube-system},
         spec: {template: {spec: {containers: [{name: kube-proxy, image: "registry.k8s.io/kube-proxy:v1.26.2-minimal-eksbuild.1"}]}}}}
  passes:
    node: {status: {nodeInfo: {kubeProxyVersion: v1.20.0}}}
    objects:
      - {apiVersion: apps/v1, kind: DaemonSet, metadata: {name: kube-proxy, namespace: kube-system},
         spec: {template: {spec: {containers: [{name: kube-proxy, image: "registry.k8s.io/kube-proxy:v1.27.1"}]}}}}

# Up to 1.24 it may be two behind, whatever kubeadm asks of kubelets.
- step: skew-kube-proxy
  fails:
    names: [allows 2]
    hop: "1.27"
    objects:
      - {apiVersion: apps/v1, kind: DaemonSet, metadata: {name: kube-proxy, namespace: kube-system},
         spec: {template: {spec: {containers: [{name: kube-proxy, image: "registry.k8s.io/kube-proxy:v1.24.17"}]}}}}
  passes:
    hop: "1.28"
    objects:
      - {apiVersion: apps/v1, kind: DaemonSet, metadata: {name: kube-proxy, namespace: kube-system},
         spec: {template: {spec: {containers: [{name: kube-proxy, image: "registry.k8s.io/kube-proxy:v1.25.16"}]}}}}

# An API server that the last upgrade missed, and one that this upgrade has reached.
- step: skew-control-plane
  fails:
    names: [kube-apiserver-cp-2]
    spares: [cp-1]
    objects:
      - {apiVersion: v1, kind: Pod, metadata: {name: kube-apiserver-cp-2, namespace: kube-system, annotations: {kubernetes.io/config.mirror: a}},
         spec: {nodeName: cp-2, containers: [{name: kube-apiserver, image: "registry.k8s.io/kube-apiserver:v1.28.15", command: [kube-apiserver]}]}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
  passes:
    objects:
      - {apiVersion: v1, kind: Pod, metadata: {name: kube-apiserver-cp-2, namespace: kube-system, annotations: {kubernetes.io/config.mirror: a}},
         spec: {nodeName: cp-2, containers: [{name: kube-apiserver, image: "registry.k8s.io/kube-apiserver:v1.30.1", command: [kube-apiserver]}]}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}

# A scheduler likewise.
- step: skew-control-plane
  fails:
    names: [kube-scheduler-cp-2]
    objects:
      - {apiVersion: v1, kind: Pod, metadata: {name: kube-scheduler-cp-2, namespace: kube-system, annotations: {kubernetes.io/config.mirror: a}},
         spec: {nodeName: cp-2, containers: [{name: kube-scheduler, image: "registry.k8s.io/kube-scheduler:v1.28.15", command: [kube-scheduler]}]}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
  passes:
    objects:
      - {apiVersion: v1, kind: Pod, metadata: {name: kube-scheduler-cp-2, namespace: kube-system, annotations: {kubernetes.io/config.mirror: a}},
         spec: {nodeName: cp-2, containers: [{name: kube-scheduler, image: "registry.k8s.io/kube-scheduler:v1.29.1", command: [kube-scheduler]}]}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}

# With mixed API servers, the oldest counts.
- step: skew-nodes-ahead
  fails:
    names: [worker-1, which runs 1.28]
    objects:
      - {apiVersion: v1, kind: Pod, metadata: {name: kube-apiserver-cp-2, namespace: kube-system},
         spec: {nodeName: cp-2, containers: [{name: kube-apiserver, image: "registry.k8s.io/kube-apiserver:v1.28.15"}]}}
  passes: {}
