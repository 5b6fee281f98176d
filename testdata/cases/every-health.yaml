# A failing check.
- step: health-api-server
  fails:
    names: [etcd]
    spares: [ping]
    texts: {/readyz: "[+]ping ok\n[-]etcd failed: reason withheld\nreadyz check failed"}
  passes:
    texts: {/readyz: "[+]ping ok\n[+]etcd ok\nreadyz check passed"}

# Before 1.16 there is only /healthz.
- step: health-api-server
  fails:
    names: [/healthz/etcd]
    hop: "1.16"
    texts: {/healthz: "[-]etcd failed"}
  passes:
    hop: "1.17"
    texts: {/healthz: "[-]etcd failed"}

# A control-plane pod. One that no kubelet has reported on is not failing.
- step: health-control-plane
  fails:
    names: [etcd-cp-2]
    objects:
      - {apiVersion: v1, kind: Pod, metadata: {name: etcd-cp-2, namespace: kube-system, annotations: {kubernetes.io/config.mirror: a}},
         spec: {nodeName: cp-2, containers: [{name: etcd, image: "registry.k8s.io/etcd:3.5.32-0", command: [etcd]}]}, status: {phase: Running, conditions: [{type: Ready, status: "False"}]}}
  passes:
    objects:
      - {apiVersion: v1, kind: Pod, metadata: {name: etcd-cp-2, namespace: kube-system, annotations: {kubernetes.io/config.mirror: a}},
         spec: {nodeName: cp-2, containers: [{name: etcd, image: "registry.k8s.io/etcd:3.5.32-0", command: [etcd]}]}, status: {phase: Pending}}

# A control-plane node blocks, and a worker does not.
- step: health-control-plane
  fails:
    names: [cp-2]
    objects:
      - {apiVersion: v1, kind: Node, metadata: {name: cp-2, labels: {kubernetes.io/hostname: cp-2, node-role.kubernetes.io/control-plane: ""}}, spec: {},
         status: {allocatable: {cpu: "4", memory: 16Gi}, conditions: [{type: Ready, status: "Unknown"}], nodeInfo: {kubeletVersion: v1.29.15}}}
  passes:
    objects:
      - {apiVersion: v1, kind: Node, metadata: {name: worker-3, labels: {kubernetes.io/hostname: worker-3}}, spec: {},
         status: {allocatable: {cpu: "4", memory: 16Gi}, conditions: [{type: Ready, status: "False"}], nodeInfo: {kubeletVersion: v1.29.15}}}

# A worker that is down.
- step: health-nodes
  fails:
    names: [worker-3]
    objects:
      - {apiVersion: v1, kind: Node, metadata: {name: worker-3, labels: {kubernetes.io/hostname: worker-3}}, spec: {},
         status: {allocatable: {cpu: "4", memory: 16Gi}, conditions: [{type: Ready, status: "False"}], nodeInfo: {kubeletVersion: v1.29.15}}}
  passes:
    objects:
      - {apiVersion: v1, kind: Node, metadata: {name: worker-3, labels: {kubernetes.io/hostname: worker-3}}, spec: {unschedulable: true},
         status: {allocatable: {cpu: "4", memory: 16Gi}, conditions: [{type: Ready, status: "True"}], nodeInfo: {kubeletVersion: v1.29.15}}}

# A worker under pressure.
- step: health-nodes
  fails:
    names: [short of disk]
    node: {status: {conditions: [{type: Ready, status: "True"}, {type: DiskPressure, status: "True"}]}}
  passes:
    node: {status: {conditions: [{type: Ready, status: "True"}, {type: DiskPressure, status: "False"}]}}

# Too few replicas. A workload that no controller has observed is not failing.
- step: health-workloads
  fails:
    names: [1 of 3]
    objects:
      - {apiVersion: apps/v1, kind: Deployment, metadata: {name: web, namespace: shop}, spec: {replicas: 3}, status: {observedGeneration: 1, readyReplicas: 1}}
  passes:
    objects:
      - {apiVersion: apps/v1, kind: Deployment, metadata: {name: web, namespace: shop}, spec: {replicas: 3}, status: {}}

# A pod that cannot start.
- step: health-workloads
  fails:
    names: [StatefulSet shop/db, ImagePullBackOff]
    objects:
      - {apiVersion: v1, kind: Pod, metadata: {name: db-0, namespace: shop, labels: {app: db}, ownerReferences: [{kind: StatefulSet, name: db, controller: true}]},
         spec: {nodeName: worker-1, containers: [{name: main}]}, status: {phase: Pending, containerStatuses: [{name: main, state: {waiting: {reason: ImagePullBackOff}}}]}}
  passes:
    objects:
      - {apiVersion: v1, kind: Pod, metadata: {name: db-0, namespace: shop, labels: {app: db}, ownerReferences: [{kind: StatefulSet, name: db, controller: true}]},
         spec: {nodeName: worker-1, containers: [{name: main}]}, status: {phase: Pending, containerStatuses: [{name: main, state: {waiting: {reason: ContainerCreating}}}]}}
      - {apiVersion: apps/v1, kind: Deployment, metadata: {name: web, namespace: shop}, spec: {replicas: 0}, status: {observedGeneration: 2}}
