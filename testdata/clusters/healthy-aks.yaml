# A healthy AKS cluster on 1.29.
apiVersion: v1
kind: Namespace
metadata: {name: kube-system}
---
apiVersion: v1
kind: Node
metadata:
  name: aks-system-11-vmss000000
  labels:
    kubernetes.io/hostname: 'aks-system-11-vmss000000'
    kubernetes.io/os: 'linux'
    kubernetes.azure.com/cluster: 'MC_shop-rg_shop_westeurope'
    kubernetes.azure.com/agentpool: 'system'
status:
  allocatable: {cpu: "4", memory: 16Gi, pods: "110"}
  addresses: [{type: InternalIP, address: 127.0.1.11}]
  conditions: [{type: Ready, status: "True"}]
  nodeInfo: {kubeletVersion: v1.29.8, containerRuntimeVersion: "containerd://1.7.20-1", kernelVersion: 6.1.90, osImage: "Ubuntu 22.04.4 LTS", operatingSystem: linux}
---
apiVersion: v1
kind: Node
metadata:
  name: aks-apps-12-vmss000000
  labels:
    kubernetes.io/hostname: 'aks-apps-12-vmss000000'
    kubernetes.io/os: 'linux'
    kubernetes.azure.com/cluster: 'MC_shop-rg_shop_westeurope'
    kubernetes.azure.com/agentpool: 'apps'
status:
  allocatable: {cpu: "4", memory: 16Gi, pods: "110"}
  addresses: [{type: InternalIP, address: 127.0.1.12}]
  conditions: [{type: Ready, status: "True"}]
  nodeInfo: {kubeletVersion: v1.29.8, containerRuntimeVersion: "containerd://1.7.20-1", kernelVersion: 6.1.90, osImage: "Ubuntu 22.04.4 LTS", operatingSystem: linux}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: coredns, namespace: kube-system, labels: {addonmanager.kubernetes.io/mode: Reconcile}}
spec: {replicas: 2, template: {spec: {containers: [{name: coredns, image: "mcr.microsoft.com/oss/kubernetes/coredns:v1.9.4-hotfix.20240704"}]}}}
status: {observedGeneration: 1, replicas: 2, readyReplicas: 2}
---
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: kube-proxy, namespace: kube-system, labels: {addonmanager.kubernetes.io/mode: Reconcile}}
spec: {template: {spec: {containers: [{name: kube-proxy, image: "mcr.microsoft.com/oss/kubernetes/kube-proxy:v1.29.8"}]}}}
status: {desiredNumberScheduled: 2, numberReady: 2}
