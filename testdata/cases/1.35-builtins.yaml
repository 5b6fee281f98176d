- step: cgroup-v1
  fails:
    names: [worker-1, Ubuntu 20.04]
    spares: [worker-2]
    node: &old {status: {nodeInfo: {osImage: Ubuntu 20.04.6 LTS}}}
  passes:
    node: {status: {nodeInfo: {osImage: Ubuntu 22.04.5 LTS}}}

- step: cgroup-v1
  fails:
    names: [worker-1, 3.10.0]
    node: {status: {nodeInfo: {osImage: Custom, kernelVersion: 3.10.0-1160.el7.x86_64}}}
  passes:
    node: {status: {nodeInfo: {osImage: Windows Server 2022, operatingSystem: windows}}}

- step: cgroup-v1
  fails: {names: [worker-1], node: *old}
  passes: {node: *old, config: {kubelet: {failCgroupV1: false}}}
