# A healthy OpenShift cluster on 1.29.
apiVersion: v1
kind: Namespace
metadata: {name: kube-system}
---
apiVersion: v1
kind: Node
metadata:
  name: master-0
  labels:
    kubernetes.io/hostname: 'master-0'
    kubernetes.io/os: 'linux'
    node.openshift.io/os_id: 'rhcos'
    node-role.kubernetes.io/control-plane: ''
status:
  allocatable: {cpu: "4", memory: 16Gi, pods: "110"}
  addresses: [{type: InternalIP, address: 127.0.1.11}]
  conditions: [{type: Ready, status: "True"}]
  nodeInfo: {kubeletVersion: v1.29.8+f10c92d, containerRuntimeVersion: "cri-o://1.29.8-6.rhaos4.16.gitea41abd.el9", kernelVersion: 6.1.90, osImage: "Red Hat Enterprise Linux CoreOS 416.94", operatingSystem: linux}
---
apiVersion: v1
kind: Node
metadata:
  name: worker-0
  labels:
    kubernetes.io/hostname: 'worker-0'
    kubernetes.io/os: 'linux'
    node.openshift.io/os_id: 'rhcos'
status:
  allocatable: {cpu: "4", memory: 16Gi, pods: "110"}
  addresses: [{type: InternalIP, address: 127.0.1.12}]
  conditions: [{type: Ready, status: "True"}]
  nodeInfo: {kubeletVersion: v1.29.8+f10c92d, containerRuntimeVersion: "cri-o://1.29.8-6.rhaos4.16.gitea41abd.el9", kernelVersion: 6.1.90, osImage: "Red Hat Enterprise Linux CoreOS 416.94", operatingSystem: linux}
---
apiVersion: config.openshift.io/v1
kind: ClusterVersion
metadata: {name: version}
