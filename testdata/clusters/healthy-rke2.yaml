# A healthy RKE2 cluster on 1.29.
apiVersion: v1
kind: Namespace
metadata: {name: kube-system}
---
apiVersion: v1
kind: Node
metadata:
  name: server-1
  labels:
    kubernetes.io/hostname: 'server-1'
    kubernetes.io/os: 'linux'
    node-role.kubernetes.io/control-plane: 'true'
  annotations:
    rke2.io/node-args: '["server"]'
status:
  allocatable: {cpu: "4", memory: 16Gi, pods: "110"}
  addresses: [{type: InternalIP, address: 127.0.1.11}]
  conditions: [{type: Ready, status: "True"}]
  nodeInfo: {kubeletVersion: v1.29.8+rke2r1, containerRuntimeVersion: "containerd://1.7.20-k3s1", kernelVersion: 6.1.90, osImage: "Ubuntu 22.04.4 LTS", operatingSystem: linux}
---
apiVersion: v1
kind: Node
metadata:
  name: agent-1
  labels:
    kubernetes.io/hostname: 'agent-1'
    kubernetes.io/os: 'linux'
  annotations:
    rke2.io/node-args: '["agent"]'
status:
  allocatable: {cpu: "4", memory: 16Gi, pods: "110"}
  addresses: [{type: InternalIP, address: 127.0.1.12}]
  conditions: [{type: Ready, status: "True"}]
  nodeInfo: {kubeletVersion: v1.29.8+rke2r1, containerRuntimeVersion: "containerd://1.7.20-k3s1", kernelVersion: 6.1.90, osImage: "Ubuntu 22.04.4 LTS", operatingSystem: linux}
---
apiVersion: v1
kind: Pod
metadata: {name: kube-apiserver-server-1, namespace: kube-system, annotations: {kubernetes.io/config.mirror: a1}}
spec: {nodeName: server-1, hostNetwork: true, containers: [{name: kube-apiserver, image: "index.docker.io/rancher/hardened-kubernetes:v1.29.8-rke2r1-build20240815", command: [kube-apiserver, "--etcd-servers=https://127.0.0.1:2379"]}]}
status: {phase: Running, conditions: [{type: Ready, status: "True"}]}
---
apiVersion: v1
kind: Pod
metadata: {name: kube-controller-manager-server-1, namespace: kube-system, annotations: {kubernetes.io/config.mirror: a1}}
spec: {nodeName: server-1, hostNetwork: true, containers: [{name: kube-controller-manager, image: "index.docker.io/rancher/hardened-kubernetes:v1.29.8-rke2r1-build20240815", command: [kube-controller-manager, --leader-elect=true]}]}
status: {phase: Running, conditions: [{type: Ready, status: "True"}]}
---
apiVersion: v1
kind: Pod
metadata: {name: kube-scheduler-server-1, namespace: kube-system, annotations: {kubernetes.io/config.mirror: a1}}
spec: {nodeName: server-1, hostNetwork: true, containers: [{name: kube-scheduler, image: "index.docker.io/rancher/hardened-kubernetes:v1.29.8-rke2r1-build20240815", command: [kube-scheduler, --leader-elect=true]}]}
status: {phase: Running, conditions: [{type: Ready, status: "True"}]}
---
apiVersion: v1
kind: Pod
metadata: {name: etcd-server-1, namespace: kube-system, annotations: {kubernetes.io/config.mirror: a1}}
spec: {nodeName: server-1, hostNetwork: true, containers: [{name: etcd, image: "index.docker.io/rancher/hardened-etcd:v3.5.13-k3s1-build20240531", command: [etcd, --config-file=/var/lib/rancher/rke2/server/db/etcd/config]}]}
status: {phase: Running, conditions: [{type: Ready, status: "True"}]}
---
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: rke2-canal, namespace: kube-system}
spec: {template: {spec: {containers: [{name: rke2-canal, image: "rancher/hardened-calico:v3.27.3-build20240423"}]}}}
status: {desiredNumberScheduled: 2, numberReady: 2}
