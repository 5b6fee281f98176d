# A healthy kops cluster on 1.29.
apiVersion: v1
kind: Namespace
metadata: {name: kube-system}
---
apiVersion: v1
kind: Node
metadata:
  name: i-011
  labels:
    kubernetes.io/hostname: 'i-011'
    kubernetes.io/os: 'linux'
    kops.k8s.io/instancegroup: 'control-plane-eu-west-1a'
    node-role.kubernetes.io/control-plane: ''
status:
  allocatable: {cpu: "4", memory: 16Gi, pods: "110"}
  addresses: [{type: InternalIP, address: 127.0.1.11}]
  conditions: [{type: Ready, status: "True"}]
  nodeInfo: {kubeletVersion: v1.29.8, containerRuntimeVersion: "containerd://1.7.22", kernelVersion: 6.1.90, osImage: "Ubuntu 22.04.4 LTS", operatingSystem: linux}
---
apiVersion: v1
kind: Node
metadata:
  name: i-012
  labels:
    kubernetes.io/hostname: 'i-012'
    kubernetes.io/os: 'linux'
    kops.k8s.io/instancegroup: 'nodes-eu-west-1a'
status:
  allocatable: {cpu: "4", memory: 16Gi, pods: "110"}
  addresses: [{type: InternalIP, address: 127.0.1.12}]
  conditions: [{type: Ready, status: "True"}]
  nodeInfo: {kubeletVersion: v1.29.8, containerRuntimeVersion: "containerd://1.7.22", kernelVersion: 6.1.90, osImage: "Ubuntu 22.04.4 LTS", operatingSystem: linux}
---
apiVersion: v1
kind: Pod
metadata: {name: kube-apiserver-i-011, namespace: kube-system, annotations: {kubernetes.io/config.mirror: a1}}
spec: {nodeName: i-011, hostNetwork: true, containers: [{name: kube-apiserver, image: "registry.k8s.io/kube-apiserver:v1.29.8", command: [kube-apiserver, "--etcd-servers=https://127.0.0.1:2379"]}]}
status: {phase: Running, conditions: [{type: Ready, status: "True"}]}
---
apiVersion: v1
kind: Pod
metadata: {name: kube-controller-manager-i-011, namespace: kube-system, annotations: {kubernetes.io/config.mirror: a1}}
spec: {nodeName: i-011, hostNetwork: true, containers: [{name: kube-controller-manager, image: "registry.k8s.io/kube-controller-manager:v1.29.8", command: [kube-controller-manager, --leader-elect=true]}]}
status: {phase: Running, conditions: [{type: Ready, status: "True"}]}
---
apiVersion: v1
kind: Pod
metadata: {name: kube-scheduler-i-011, namespace: kube-system, annotations: {kubernetes.io/config.mirror: a1}}
spec: {nodeName: i-011, hostNetwork: true, containers: [{name: kube-scheduler, image: "registry.k8s.io/kube-scheduler:v1.29.8", command: [kube-scheduler, --leader-elect=true]}]}
status: {phase: Running, conditions: [{type: Ready, status: "True"}]}
---
apiVersion: v1
kind: Pod
metadata: {name: etcd-manager-main-i-011, namespace: kube-system, annotations: {kubernetes.io/config.mirror: a1}}
spec: {nodeName: i-011, hostNetwork: true, containers: [{name: etcd-manager-main, image: "registry.k8s.io/etcdadm/etcd-manager-slim:v3.0.20230925", command: [etcd-manager]}]}
status: {phase: Running, conditions: [{type: Ready, status: "True"}]}
---
apiVersion: v1
kind: Pod
metadata: {name: kube-proxy-i-012, namespace: kube-system, annotations: {kubernetes.io/config.mirror: a1}}
spec: {nodeName: i-012, hostNetwork: true, containers: [{name: kube-proxy, image: "registry.k8s.io/kube-proxy:v1.29.8", command: [kube-proxy]}]}
status: {phase: Running, conditions: [{type: Ready, status: "True"}]}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: coredns, namespace: kube-system}
spec: {replicas: 2, template: {spec: {containers: [{name: coredns, image: "registry.k8s.io/coredns/coredns:v1.11.1"}]}}}
status: {observedGeneration: 1, replicas: 2, readyReplicas: 2}
