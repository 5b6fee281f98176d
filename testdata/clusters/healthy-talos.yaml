# A healthy Talos cluster on 1.29.
apiVersion: v1
kind: Namespace
metadata: {name: kube-system}
---
apiVersion: v1
kind: Node
metadata:
  name: talos-cp-1
  labels:
    kubernetes.io/hostname: 'talos-cp-1'
    kubernetes.io/os: 'linux'
    node-role.kubernetes.io/control-plane: ''
  annotations:
    cluster.talos.dev/node-id: 'id-11'
status:
  allocatable: {cpu: "4", memory: 16Gi, pods: "110"}
  addresses: [{type: InternalIP, address: 127.0.1.11}]
  conditions: [{type: Ready, status: "True"}]
  nodeInfo: {kubeletVersion: v1.29.8, containerRuntimeVersion: "containerd://1.7.22", kernelVersion: 6.1.90, osImage: "Talos (v1.7.6)", operatingSystem: linux}
---
apiVersion: v1
kind: Node
metadata:
  name: talos-worker-1
  labels:
    kubernetes.io/hostname: 'talos-worker-1'
    kubernetes.io/os: 'linux'
  annotations:
    cluster.talos.dev/node-id: 'id-12'
status:
  allocatable: {cpu: "4", memory: 16Gi, pods: "110"}
  addresses: [{type: InternalIP, address: 127.0.1.12}]
  conditions: [{type: Ready, status: "True"}]
  nodeInfo: {kubeletVersion: v1.29.8, containerRuntimeVersion: "containerd://1.7.22", kernelVersion: 6.1.90, osImage: "Talos (v1.7.6)", operatingSystem: linux}
---
apiVersion: v1
kind: Pod
metadata: {name: kube-apiserver-talos-cp-1, namespace: kube-system, annotations: {kubernetes.io/config.mirror: a1}}
spec: {nodeName: talos-cp-1, hostNetwork: true, containers: [{name: kube-apiserver, image: "registry.k8s.io/kube-apiserver:v1.29.8", command: [kube-apiserver, "--etcd-servers=https://127.0.0.1:2379"]}]}
status: {phase: Running, conditions: [{type: Ready, status: "True"}]}
---
apiVersion: v1
kind: Pod
metadata: {name: kube-controller-manager-talos-cp-1, namespace: kube-system, annotations: {kubernetes.io/config.mirror: a1}}
spec: {nodeName: talos-cp-1, hostNetwork: true, containers: [{name: kube-controller-manager, image: "registry.k8s.io/kube-controller-manager:v1.29.8", command: [kube-controller-manager, --leader-elect=true]}]}
status: {phase: Running, conditions: [{type: Ready, status: "True"}]}
---
apiVersion: v1
kind: Pod
metadata: {name: kube-scheduler-talos-cp-1, namespace: kube-system, annotations: {kubernetes.io/config.mirror: a1}}
spec: {nodeName: talos-cp-1, hostNetwork: true, containers: [{name: kube-scheduler, image: "registry.k8s.io/kube-scheduler:v1.29.8", command: [kube-scheduler, --leader-elect=true]}]}
status: {phase: Running, conditions: [{type: Ready, status: "True"}]}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: coredns, namespace: kube-system}
spec: {replicas: 2, template: {spec: {containers: [{name: coredns, image: "registry.k8s.io/coredns/coredns:v1.11.1"}]}}}
status: {observedGeneration: 1, replicas: 2, readyReplicas: 2}
---
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: kube-proxy, namespace: kube-system}
spec: {template: {spec: {containers: [{name: kube-proxy, image: "registry.k8s.io/kube-proxy:v1.29.8"}]}}}
status: {desiredNumberScheduled: 2, numberReady: 2}
