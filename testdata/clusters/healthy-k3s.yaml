# A healthy k3s cluster on 1.29.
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
    k3s.io/node-args: '["server"]'
spec: {providerID: 'k3s://server-1'}
status:
  allocatable: {cpu: "4", memory: 16Gi, pods: "110"}
  addresses: [{type: InternalIP, address: 127.0.1.11}]
  conditions: [{type: Ready, status: "True"}]
  nodeInfo: {kubeletVersion: v1.29.8+k3s1, containerRuntimeVersion: "containerd://1.7.20-k3s1", kernelVersion: 6.1.90, osImage: "Ubuntu 22.04.4 LTS", operatingSystem: linux}
---
apiVersion: v1
kind: Node
metadata:
  name: agent-1
  labels:
    kubernetes.io/hostname: 'agent-1'
    kubernetes.io/os: 'linux'
  annotations:
    k3s.io/node-args: '["agent"]'
spec: {providerID: 'k3s://agent-1'}
status:
  allocatable: {cpu: "4", memory: 16Gi, pods: "110"}
  addresses: [{type: InternalIP, address: 127.0.1.12}]
  conditions: [{type: Ready, status: "True"}]
  nodeInfo: {kubeletVersion: v1.29.8+k3s1, containerRuntimeVersion: "containerd://1.7.20-k3s1", kernelVersion: 6.1.90, osImage: "Ubuntu 22.04.4 LTS", operatingSystem: linux}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: coredns, namespace: kube-system}
spec: {replicas: 2, template: {spec: {containers: [{name: coredns, image: "rancher/mirrored-coredns-coredns:1.10.1"}]}}}
status: {observedGeneration: 1, replicas: 2, readyReplicas: 2}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: metrics-server, namespace: kube-system}
spec: {replicas: 2, template: {spec: {containers: [{name: metrics-server, image: "rancher/mirrored-metrics-server:v0.7.0"}]}}}
status: {observedGeneration: 1, replicas: 2, readyReplicas: 2}
