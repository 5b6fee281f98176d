# A healthy GKE cluster on 1.29.
apiVersion: v1
kind: Namespace
metadata: {name: kube-system}
---
apiVersion: v1
kind: Node
metadata:
  name: gke-shop-default-pool-11
  labels:
    kubernetes.io/hostname: 'gke-shop-default-pool-11'
    kubernetes.io/os: 'linux'
    cloud.google.com/gke-nodepool: 'default-pool'
spec: {providerID: 'gce://shop-prod/europe-west1-b/gke-shop-default-pool-11'}
status:
  allocatable: {cpu: "4", memory: 16Gi, pods: "110"}
  addresses: [{type: InternalIP, address: 127.0.1.11}]
  conditions: [{type: Ready, status: "True"}]
  nodeInfo: {kubeletVersion: v1.29.8-gke.1211000, containerRuntimeVersion: "containerd://1.7.22", kernelVersion: 6.1.90, osImage: "Container-Optimized OS from Google", operatingSystem: linux}
---
apiVersion: v1
kind: Node
metadata:
  name: gke-shop-default-pool-12
  labels:
    kubernetes.io/hostname: 'gke-shop-default-pool-12'
    kubernetes.io/os: 'linux'
    cloud.google.com/gke-nodepool: 'default-pool'
spec: {providerID: 'gce://shop-prod/europe-west1-b/gke-shop-default-pool-12'}
status:
  allocatable: {cpu: "4", memory: 16Gi, pods: "110"}
  addresses: [{type: InternalIP, address: 127.0.1.12}]
  conditions: [{type: Ready, status: "True"}]
  nodeInfo: {kubeletVersion: v1.29.8-gke.1211000, containerRuntimeVersion: "containerd://1.7.22", kernelVersion: 6.1.90, osImage: "Container-Optimized OS from Google", operatingSystem: linux}
---
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: calico-node, namespace: kube-system, labels: {addonmanager.kubernetes.io/mode: Reconcile}}
spec: {template: {spec: {containers: [{name: calico-node, image: "gke.gcr.io/calico/node:v3.26.3-gke.13"}]}}}
status: {desiredNumberScheduled: 2, numberReady: 2}
