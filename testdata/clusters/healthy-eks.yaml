# A healthy EKS cluster on 1.29.
apiVersion: v1
kind: Namespace
metadata: {name: kube-system}
---
apiVersion: v1
kind: Node
metadata:
  name: ip-127-0-1-11.eu-west-1.compute.internal
  labels:
    kubernetes.io/hostname: 'ip-127-0-1-11.eu-west-1.compute.internal'
    kubernetes.io/os: 'linux'
    eks.amazonaws.com/nodegroup: 'general'
    topology.kubernetes.io/region: 'eu-west-1'
spec: {providerID: 'aws:///eu-west-1a/i-011'}
status:
  allocatable: {cpu: "4", memory: 16Gi, pods: "110"}
  addresses: [{type: InternalIP, address: 127.0.1.11}]
  conditions: [{type: Ready, status: "True"}]
  nodeInfo: {kubeletVersion: v1.29.8-eks-a737599, containerRuntimeVersion: "containerd://1.7.22", kernelVersion: 6.1.90, osImage: "Amazon Linux 2023", operatingSystem: linux}
---
apiVersion: v1
kind: Node
metadata:
  name: ip-127-0-1-12.eu-west-1.compute.internal
  labels:
    kubernetes.io/hostname: 'ip-127-0-1-12.eu-west-1.compute.internal'
    kubernetes.io/os: 'linux'
    eks.amazonaws.com/nodegroup: 'batch'
    topology.kubernetes.io/region: 'eu-west-1'
spec: {providerID: 'aws:///eu-west-1a/i-012'}
status:
  allocatable: {cpu: "4", memory: 16Gi, pods: "110"}
  addresses: [{type: InternalIP, address: 127.0.1.12}]
  conditions: [{type: Ready, status: "True"}]
  nodeInfo: {kubeletVersion: v1.29.8-eks-a737599, containerRuntimeVersion: "containerd://1.7.22", kernelVersion: 6.1.90, osImage: "Amazon Linux 2023", operatingSystem: linux}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: coredns, namespace: kube-system}
spec: {replicas: 2, template: {spec: {containers: [{name: coredns, image: "ecr.invalid/eks/coredns:v1.11.1-eksbuild.4"}]}}}
status: {observedGeneration: 1, replicas: 2, readyReplicas: 2}
---
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: kube-proxy, namespace: kube-system}
spec: {template: {spec: {containers: [{name: kube-proxy, image: "ecr.invalid/eks/kube-proxy:v1.29.0-minimal-eksbuild.1"}]}}}
status: {desiredNumberScheduled: 2, numberReady: 2}
---
apiVersion: admissionregistration.k8s.io/v1
kind: MutatingWebhookConfiguration
metadata: {name: vpc-resource-mutating-webhook}
webhooks:
  - name: mpod.vpc.k8s.aws
    clientConfig: {url: "https://127.0.0.1:9443/mutate-v1-pod"}
    rules: [{apiGroups: [""], apiVersions: [v1], operations: [CREATE], resources: [pods]}]
