# No disruption is allowed.
- step: drain-budgets
  fails:
    names: [guard, StatefulSet db, needs 1 healthy pod]
    spares: [worker-1]
    objects:
      - {apiVersion: v1, kind: Pod, metadata: {name: db-0, namespace: shop, labels: {app: db}, ownerReferences: [{kind: StatefulSet, name: db, controller: true}]},
         spec: {nodeName: worker-1, containers: [{name: main}]}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
      - {apiVersion: policy/v1, kind: PodDisruptionBudget, metadata: {name: guard, namespace: shop},
         spec: {selector: {matchLabels: {app: db}}, minAvailable: 1}, status: {disruptionsAllowed: 0, currentHealthy: 1, desiredHealthy: 1}}
  passes:
    objects:
      - {apiVersion: v1, kind: Pod, metadata: {name: db-0, namespace: shop, labels: {app: db}, ownerReferences: [{kind: StatefulSet, name: db, controller: true}]},
         spec: {nodeName: worker-1, containers: [{name: main}]}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
      - {apiVersion: policy/v1, kind: PodDisruptionBudget, metadata: {name: guard, namespace: shop},
         spec: {selector: {matchLabels: {app: db}}, minAvailable: 1}, status: {disruptionsAllowed: 1, currentHealthy: 2, desiredHealthy: 1}}

# A budget that selects nothing blocks nothing.
- step: drain-budgets
  fails:
    names: [maxUnavailable is 0]
    objects:
      - {apiVersion: v1, kind: Pod, metadata: {name: db-0, namespace: shop, labels: {app: db}, ownerReferences: [{kind: StatefulSet, name: db, controller: true}]},
         spec: {nodeName: worker-1, containers: [{name: main}]}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
      - {apiVersion: policy/v1, kind: PodDisruptionBudget, metadata: {name: guard, namespace: shop},
         spec: {selector: {matchLabels: {app: db}}, maxUnavailable: 0}, status: {disruptionsAllowed: 0, currentHealthy: 1, desiredHealthy: 1}}
  passes:
    objects:
      - {apiVersion: v1, kind: Pod, metadata: {name: db-0, namespace: shop, labels: {app: db}, ownerReferences: [{kind: StatefulSet, name: db, controller: true}]},
         spec: {nodeName: worker-1, containers: [{name: main}]}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
      - {apiVersion: policy/v1, kind: PodDisruptionBudget, metadata: {name: guard, namespace: shop},
         spec: {selector: {matchLabels: {app: gone}}, maxUnavailable: 0}, status: {disruptionsAllowed: 0, currentHealthy: 1, desiredHealthy: 1}}
      - {apiVersion: policy/v1, kind: PodDisruptionBudget, metadata: {name: elsewhere, namespace: other},
         spec: {selector: {matchLabels: {app: db}}, minAvailable: 1}, status: {disruptionsAllowed: 0, currentHealthy: 1, desiredHealthy: 1}}
      - {apiVersion: policy/v1, kind: PodDisruptionBudget, metadata: {name: no-selector, namespace: shop},
         spec: {minAvailable: 1}, status: {disruptionsAllowed: 0, currentHealthy: 1, desiredHealthy: 1}}

# Two budgets on one pod, although each allows a disruption.
- step: drain-budgets
  fails:
    names: [guard, second, two budgets]
    objects:
      - {apiVersion: v1, kind: Pod, metadata: {name: db-0, namespace: shop, labels: {app: db}, ownerReferences: [{kind: StatefulSet, name: db, controller: true}]},
         spec: {nodeName: worker-1, containers: [{name: main}]}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
      - {apiVersion: policy/v1, kind: PodDisruptionBudget, metadata: {name: guard, namespace: shop},
         spec: {selector: {matchLabels: {app: db}}, minAvailable: 1}, status: {disruptionsAllowed: 1, currentHealthy: 2, desiredHealthy: 1}}
      - {apiVersion: policy/v1, kind: PodDisruptionBudget, metadata: {name: second, namespace: shop},
         spec: {selector: {matchExpressions: [{key: app, operator: In, values: [db, web]}]}, minAvailable: 1}, status: {disruptionsAllowed: 1, currentHealthy: 2, desiredHealthy: 1}}
  passes:
    objects:
      - {apiVersion: v1, kind: Pod, metadata: {name: db-0, namespace: shop, labels: {app: db}, ownerReferences: [{kind: StatefulSet, name: db, controller: true}]},
         spec: {nodeName: worker-1, containers: [{name: main}]}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
      - {apiVersion: policy/v1, kind: PodDisruptionBudget, metadata: {name: guard, namespace: shop},
         spec: {selector: {matchLabels: {app: db}}, minAvailable: 1}, status: {disruptionsAllowed: 1, currentHealthy: 2, desiredHealthy: 1}}
      - {apiVersion: policy/v1, kind: PodDisruptionBudget, metadata: {name: second, namespace: shop},
         spec: {selector: {matchExpressions: [{key: app, operator: NotIn, values: [db]}]}, minAvailable: 1}, status: {disruptionsAllowed: 1, currentHealthy: 2, desiredHealthy: 1}}

# A label that only one pod of the owner has.
- step: drain-budgets
  fails:
    names: [1 pod of]
    objects:
      - {apiVersion: v1, kind: Pod, metadata: {name: db-0, namespace: shop, labels: {app: db}, ownerReferences: [{kind: StatefulSet, name: db, controller: true}]},
         spec: {nodeName: worker-1, containers: [{name: main}]}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
      - {apiVersion: v1, kind: Pod, metadata: {name: db-1, namespace: shop, labels: {app: db, role: primary}, ownerReferences: [{kind: StatefulSet, name: db, controller: true}]},
         spec: {nodeName: worker-1, containers: [{name: main}]}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
      - {apiVersion: policy/v1, kind: PodDisruptionBudget, metadata: {name: guard, namespace: shop},
         spec: {selector: {matchLabels: {role: primary}}, minAvailable: 1}, status: {disruptionsAllowed: 0, currentHealthy: 1, desiredHealthy: 1}}
  passes:
    objects:
      - {apiVersion: v1, kind: Pod, metadata: {name: db-0, namespace: shop, labels: {app: db, role: primary}, ownerReferences: [{kind: StatefulSet, name: db, controller: true}]},
         spec: {nodeName: worker-1, containers: [{name: main}]}, status: {phase: Pending}}
      - {apiVersion: v1, kind: Pod, metadata: {name: db-1, namespace: shop, labels: {app: db}, ownerReferences: [{kind: StatefulSet, name: db, controller: true}]},
         spec: {nodeName: worker-1, containers: [{name: main}]}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
      - {apiVersion: policy/v1, kind: PodDisruptionBudget, metadata: {name: guard, namespace: shop},
         spec: {selector: {matchLabels: {role: primary}}, minAvailable: 1}, status: {disruptionsAllowed: 0, currentHealthy: 1, desiredHealthy: 1}}

# An unready pod may go while enough others are healthy.
- step: drain-budgets
  fails:
    names: [guard]
    objects:
      - {apiVersion: v1, kind: Pod, metadata: {name: db-0, namespace: shop, labels: {app: db}, ownerReferences: [{kind: StatefulSet, name: db, controller: true}]},
         spec: {nodeName: worker-1, containers: [{name: main}]}, status: {phase: Running, conditions: [{type: Ready, status: "False"}]}}
      - {apiVersion: policy/v1, kind: PodDisruptionBudget, metadata: {name: guard, namespace: shop},
         spec: {selector: {matchLabels: {app: db}}, minAvailable: 1}, status: {disruptionsAllowed: 0, currentHealthy: 0, desiredHealthy: 1}}
  passes:
    objects:
      - {apiVersion: v1, kind: Pod, metadata: {name: db-0, namespace: shop, labels: {app: db}, ownerReferences: [{kind: StatefulSet, name: db, controller: true}]},
         spec: {nodeName: worker-1, containers: [{name: main}]}, status: {phase: Running, conditions: [{type: Ready, status: "False"}]}}
      - {apiVersion: policy/v1, kind: PodDisruptionBudget, metadata: {name: guard, namespace: shop},
         spec: {selector: {matchLabels: {app: db}}, minAvailable: 1}, status: {disruptionsAllowed: 0, currentHealthy: 1, desiredHealthy: 1}}

# AlwaysAllow frees unready pods only.
- step: drain-budgets
  fails:
    names: [guard]
    objects:
      - {apiVersion: v1, kind: Pod, metadata: {name: db-0, namespace: shop, labels: {app: db}, ownerReferences: [{kind: StatefulSet, name: db, controller: true}]},
         spec: {nodeName: worker-1, containers: [{name: main}]}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
      - {apiVersion: policy/v1, kind: PodDisruptionBudget, metadata: {name: guard, namespace: shop},
         spec: {selector: {matchLabels: {app: db}}, minAvailable: 1, unhealthyPodEvictionPolicy: AlwaysAllow}, status: {disruptionsAllowed: 0, currentHealthy: 1, desiredHealthy: 1}}
  passes:
    objects:
      - {apiVersion: v1, kind: Pod, metadata: {name: db-0, namespace: shop, labels: {app: db}, ownerReferences: [{kind: StatefulSet, name: db, controller: true}]},
         spec: {nodeName: worker-1, containers: [{name: main}]}, status: {phase: Running, conditions: [{type: Ready, status: "False"}]}}
      - {apiVersion: policy/v1, kind: PodDisruptionBudget, metadata: {name: guard, namespace: shop},
         spec: {selector: {matchLabels: {app: db}}, minAvailable: 1, unhealthyPodEvictionPolicy: AlwaysAllow}, status: {disruptionsAllowed: 0, currentHealthy: 0, desiredHealthy: 1}}

# Pending pods go without a budget from 1.19.
- step: drain-budgets
  fails:
    names: [guard]
    hop: "1.18"
    objects:
      - {apiVersion: v1, kind: Pod, metadata: {name: db-0, namespace: shop, labels: {app: db}, ownerReferences: [{kind: StatefulSet, name: db, controller: true}]},
         spec: {nodeName: worker-1, containers: [{name: main}]}, status: {phase: Pending}}
      - {apiVersion: policy/v1beta1, kind: PodDisruptionBudget, metadata: {name: guard, namespace: shop},
         spec: {selector: {matchLabels: {app: db}}, minAvailable: 1}, status: {disruptionsAllowed: 0, currentHealthy: 0, desiredHealthy: 1}}
  passes:
    hop: "1.19"
    objects:
      - {apiVersion: v1, kind: Pod, metadata: {name: db-0, namespace: shop, labels: {app: db}, ownerReferences: [{kind: StatefulSet, name: db, controller: true}]},
         spec: {nodeName: worker-1, containers: [{name: main}]}, status: {phase: Pending}}
      - {apiVersion: policy/v1beta1, kind: PodDisruptionBudget, metadata: {name: guard, namespace: shop},
         spec: {selector: {matchLabels: {app: db}}, minAvailable: 1}, status: {disruptionsAllowed: 0, currentHealthy: 0, desiredHealthy: 1}}

# A drain evicts no DaemonSet, mirror, finished or terminating pod.
- step: drain-budgets
  fails:
    names: [guard]
    objects:
      - {apiVersion: v1, kind: Pod, metadata: {name: db-0, namespace: shop, labels: {app: db}},
         spec: {nodeName: worker-1, containers: [{name: main}]}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
      - {apiVersion: policy/v1, kind: PodDisruptionBudget, metadata: {name: guard, namespace: shop},
         spec: {selector: {matchLabels: {app: db}}, minAvailable: 1}, status: {disruptionsAllowed: 0, currentHealthy: 1, desiredHealthy: 1}}
  passes:
    objects:
      - {apiVersion: v1, kind: Pod, metadata: {name: db-0, namespace: shop, labels: {app: db}, ownerReferences: [{kind: DaemonSet, name: db, controller: true}]},
         spec: {nodeName: worker-1, containers: [{name: main}]}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
      - {apiVersion: v1, kind: Pod, metadata: {name: db-1, namespace: shop, labels: {app: db}, annotations: {kubernetes.io/config.mirror: a}},
         spec: {nodeName: worker-1, containers: [{name: main}]}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
      - {apiVersion: v1, kind: Pod, metadata: {name: db-2, namespace: shop, labels: {app: db}, ownerReferences: [{kind: StatefulSet, name: db, controller: true}]},
         spec: {nodeName: worker-1, containers: [{name: main}]}, status: {phase: Succeeded}}
      - {apiVersion: v1, kind: Pod, metadata: {name: db-3, namespace: shop, labels: {app: db}, ownerReferences: [{kind: StatefulSet, name: db, controller: true}], deletionTimestamp: "2026-12-01T11:00:00Z"},
         spec: {nodeName: worker-1, containers: [{name: main}]}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
      - {apiVersion: policy/v1, kind: PodDisruptionBudget, metadata: {name: guard, namespace: shop},
         spec: {selector: {matchLabels: {app: db}}, minAvailable: 1}, status: {disruptionsAllowed: 0, currentHealthy: 0, desiredHealthy: 1}}

# An empty selector is everything in v1 and nothing in v1beta1.
- step: drain-budgets
  fails:
    names: [guard]
    objects:
      - {apiVersion: v1, kind: Pod, metadata: {name: db-0, namespace: shop, labels: {app: db}, ownerReferences: [{kind: StatefulSet, name: db, controller: true}]},
         spec: {nodeName: worker-1, containers: [{name: main}]}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
      - {apiVersion: policy/v1, kind: PodDisruptionBudget, metadata: {name: guard, namespace: shop},
         spec: {selector: {}, minAvailable: 1}, status: {disruptionsAllowed: 0, currentHealthy: 1, desiredHealthy: 1}}
  passes:
    objects:
      - {apiVersion: v1, kind: Pod, metadata: {name: db-0, namespace: shop, labels: {app: db}, ownerReferences: [{kind: StatefulSet, name: db, controller: true}]},
         spec: {nodeName: worker-1, containers: [{name: main}]}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
      - {apiVersion: policy/v1beta1, kind: PodDisruptionBudget, metadata: {name: guard, namespace: shop},
         spec: {selector: {}, minAvailable: 1}, status: {disruptionsAllowed: 0, currentHealthy: 1, desiredHealthy: 1}}

# Before 1.27 the eviction API passes over an empty selector.
- step: drain-budgets
  fails:
    names: [guard]
    hop: "1.27"
    objects:
      - {apiVersion: v1, kind: Pod, metadata: {name: db-0, namespace: shop, labels: {app: db}, ownerReferences: [{kind: StatefulSet, name: db, controller: true}]},
         spec: {nodeName: worker-1, containers: [{name: main}]}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
      - {apiVersion: policy/v1, kind: PodDisruptionBudget, metadata: {name: guard, namespace: shop},
         spec: {selector: {}, minAvailable: 1}, status: {disruptionsAllowed: 0, currentHealthy: 1, desiredHealthy: 1}}
  passes:
    hop: "1.24"
    objects:
      - {apiVersion: v1, kind: Pod, metadata: {name: db-0, namespace: shop, labels: {app: db}, ownerReferences: [{kind: StatefulSet, name: db, controller: true}]},
         spec: {nodeName: worker-1, containers: [{name: main}]}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
      - {apiVersion: policy/v1, kind: PodDisruptionBudget, metadata: {name: guard, namespace: shop},
         spec: {selector: {}, minAvailable: 1}, status: {disruptionsAllowed: 0, currentHealthy: 1, desiredHealthy: 1}}

# A status from before the last change allows nothing.
- step: drain-budgets
  fails:
    names: [guard, has not processed]
    objects:
      - {apiVersion: v1, kind: Pod, metadata: {name: db-0, namespace: shop, labels: {app: db}, ownerReferences: [{kind: StatefulSet, name: db, controller: true}]},
         spec: {nodeName: worker-1, containers: [{name: main}]}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
      - {apiVersion: policy/v1, kind: PodDisruptionBudget, metadata: {name: guard, namespace: shop, generation: 2},
         spec: {selector: {matchLabels: {app: db}}, minAvailable: 1}, status: {disruptionsAllowed: 1, currentHealthy: 2, desiredHealthy: 1, observedGeneration: 1}}
  passes:
    objects:
      - {apiVersion: v1, kind: Pod, metadata: {name: db-0, namespace: shop, labels: {app: db}, ownerReferences: [{kind: StatefulSet, name: db, controller: true}]},
         spec: {nodeName: worker-1, containers: [{name: main}]}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
      - {apiVersion: policy/v1, kind: PodDisruptionBudget, metadata: {name: guard, namespace: shop, generation: 2},
         spec: {selector: {matchLabels: {app: db}}, minAvailable: 1}, status: {disruptionsAllowed: 1, currentHealthy: 2, desiredHealthy: 1, observedGeneration: 2}}

# A pod without a controller.
- step: drain-bare-pods
  fails:
    names: [shop/debug]
    spares: [db, kube-apiserver]
    objects:
      - {apiVersion: v1, kind: Pod, metadata: {name: debug, namespace: shop, labels: {app: db}},
         spec: {nodeName: worker-1, containers: [{name: main}]}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
      - {apiVersion: v1, kind: Pod, metadata: {name: db-0, namespace: shop, labels: {app: db}, ownerReferences: [{kind: StatefulSet, name: db, controller: true}]},
         spec: {nodeName: worker-1, containers: [{name: main}]}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
  passes:
    objects:
      - {apiVersion: v1, kind: Pod, metadata: {name: db-0, namespace: shop, labels: {app: db}, ownerReferences: [{kind: StatefulSet, name: db, controller: true}]},
         spec: {nodeName: worker-1, containers: [{name: main}]}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
      - {apiVersion: v1, kind: Pod, metadata: {name: done, namespace: shop, labels: {app: db}},
         spec: {nodeName: worker-1, containers: [{name: main}]}, status: {phase: Succeeded}}

# A node selector.
- step: drain-no-room
  fails:
    names: [StatefulSet shop/db, node selector]
    objects:
      - {apiVersion: v1, kind: Pod, metadata: {name: db-0, namespace: shop, labels: {app: db}, ownerReferences: [{kind: StatefulSet, name: db, controller: true}]},
         spec: {nodeName: worker-1, containers: [{name: main}], nodeSelector: {disk: ssd}}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
      - {apiVersion: v1, kind: Node, metadata: {name: worker-1, labels: {kubernetes.io/hostname: worker-1, disk: ssd}}, spec: {},
         status: {allocatable: {cpu: "4", memory: 16Gi}, conditions: [{type: Ready, status: "True"}], nodeInfo: {kubeletVersion: v1.29.15}}}
  passes:
    objects:
      - {apiVersion: v1, kind: Pod, metadata: {name: db-0, namespace: shop, labels: {app: db}, ownerReferences: [{kind: StatefulSet, name: db, controller: true}]},
         spec: {nodeName: worker-1, containers: [{name: main}], nodeSelector: {disk: ssd}}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
      - {apiVersion: v1, kind: Node, metadata: {name: worker-1, labels: {kubernetes.io/hostname: worker-1, disk: ssd}}, spec: {},
         status: {allocatable: {cpu: "4", memory: 16Gi}, conditions: [{type: Ready, status: "True"}], nodeInfo: {kubeletVersion: v1.29.15}}}
      - {apiVersion: v1, kind: Node, metadata: {name: worker-2, labels: {kubernetes.io/hostname: worker-2, disk: ssd}}, spec: {},
         status: {allocatable: {cpu: "4", memory: 16Gi}, conditions: [{type: Ready, status: "True"}], nodeInfo: {kubeletVersion: v1.29.15}}}

# Node affinity.
- step: drain-no-room
  fails:
    names: [affinity]
    objects:
      - {apiVersion: v1, kind: Pod, metadata: {name: db-0, namespace: shop, labels: {app: db}, ownerReferences: [{kind: StatefulSet, name: db, controller: true}]},
         spec: {nodeName: worker-1, containers: [{name: main}], affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [{matchFields: [{key: metadata.name, operator: In, values: [worker-1]}]}]}}}}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
  passes:
    objects:
      - {apiVersion: v1, kind: Pod, metadata: {name: db-0, namespace: shop, labels: {app: db}, ownerReferences: [{kind: StatefulSet, name: db, controller: true}]},
         spec: {nodeName: worker-1, containers: [{name: main}], affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [{matchFields: [{key: metadata.name, operator: In, values: [worker-1]}]}, {matchExpressions: [{key: kubernetes.io/os, operator: Exists}]}]}}}}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}

# Taints.
- step: drain-no-room
  fails:
    names: [taints]
    objects:
      - {apiVersion: v1, kind: Pod, metadata: {name: db-0, namespace: shop, labels: {app: db}, ownerReferences: [{kind: StatefulSet, name: db, controller: true}]},
         spec: {nodeName: worker-1, containers: [{name: main}]}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
      - {apiVersion: v1, kind: Node, metadata: {name: worker-2, labels: {kubernetes.io/hostname: worker-2}}, spec: {taints: [{key: gpu, effect: NoSchedule}]},
         status: {allocatable: {cpu: "4", memory: 16Gi}, conditions: [{type: Ready, status: "True"}], nodeInfo: {kubeletVersion: v1.29.15}}}
  passes:
    objects:
      - {apiVersion: v1, kind: Pod, metadata: {name: db-0, namespace: shop, labels: {app: db}, ownerReferences: [{kind: StatefulSet, name: db, controller: true}]},
         spec: {nodeName: worker-1, containers: [{name: main}], tolerations: [{key: gpu, operator: Exists}]}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
      - {apiVersion: v1, kind: Node, metadata: {name: worker-2, labels: {kubernetes.io/hostname: worker-2}}, spec: {taints: [{key: gpu, effect: NoSchedule}]},
         status: {allocatable: {cpu: "4", memory: 16Gi}, conditions: [{type: Ready, status: "True"}], nodeInfo: {kubeletVersion: v1.29.15}}}

# A cordoned or unready node takes nothing. With no other left, the node is named and not each workload.
- step: drain-no-room
  fails:
    names: [Node worker-1]
    spares: [shop]
    objects:
      - {apiVersion: v1, kind: Pod, metadata: {name: db-0, namespace: shop, labels: {app: db}, ownerReferences: [{kind: StatefulSet, name: db, controller: true}]},
         spec: {nodeName: worker-1, containers: [{name: main}]}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
      - {apiVersion: v1, kind: Node, metadata: {name: cp-1, labels: {kubernetes.io/hostname: cp-1}}, spec: {},
         status: {allocatable: {cpu: "4", memory: 16Gi}, conditions: [{type: Ready, status: "False"}], nodeInfo: {kubeletVersion: v1.29.15}}}
      - {apiVersion: v1, kind: Node, metadata: {name: worker-2, labels: {kubernetes.io/hostname: worker-2}}, spec: {unschedulable: true},
         status: {allocatable: {cpu: "4", memory: 16Gi}, conditions: [{type: Ready, status: "True"}], nodeInfo: {kubeletVersion: v1.29.15}}}
  passes:
    objects:
      - {apiVersion: v1, kind: Pod, metadata: {name: db-0, namespace: shop, labels: {app: db}, ownerReferences: [{kind: StatefulSet, name: db, controller: true}]},
         spec: {nodeName: worker-1, containers: [{name: main}]}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
      - {apiVersion: v1, kind: Node, metadata: {name: worker-2, labels: {kubernetes.io/hostname: worker-2}}, spec: {taints: [{key: spot, effect: PreferNoSchedule}]},
         status: {allocatable: {cpu: "4", memory: 16Gi}, conditions: [{type: Ready, status: "True"}], nodeInfo: {kubeletVersion: v1.29.15}}}

# Requests against what is free, after the pods of DaemonSets.
- step: drain-no-room
  fails:
    names: [shop/db, room]
    spares: [agent]
    objects:
      - {apiVersion: v1, kind: Pod, metadata: {name: db-0, namespace: shop, labels: {app: db}, ownerReferences: [{kind: StatefulSet, name: db, controller: true}]},
         spec: {nodeName: worker-1, containers: [{name: main, resources: {requests: {cpu: "3"}}}]}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
      - {apiVersion: v1, kind: Pod, metadata: {name: agent, namespace: shop, labels: {app: db}, ownerReferences: [{kind: DaemonSet, name: agent, controller: true}]},
         spec: {nodeName: worker-2, containers: [{name: main, resources: {requests: {cpu: 1500m}}}]}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
  passes:
    objects:
      - {apiVersion: v1, kind: Pod, metadata: {name: db-0, namespace: shop, labels: {app: db}, ownerReferences: [{kind: StatefulSet, name: db, controller: true}]},
         spec: {nodeName: worker-1, containers: [{name: main, resources: {requests: {cpu: "3"}}}]}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
      - {apiVersion: v1, kind: Pod, metadata: {name: agent, namespace: shop, labels: {app: db}, ownerReferences: [{kind: DaemonSet, name: agent, controller: true}]},
         spec: {nodeName: worker-2, containers: [{name: main, resources: {requests: {cpu: 1000m}}}]}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}

# Each pod would fit alone, but not both.
- step: drain-no-room
  fails:
    names: [1 pod would]
    objects:
      - {apiVersion: v1, kind: Pod, metadata: {name: db-0, namespace: shop, labels: {app: db}, ownerReferences: [{kind: StatefulSet, name: db, controller: true}]},
         spec: {nodeName: worker-1, containers: [{name: main, resources: {requests: {memory: 7Gi}}}]}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
      - {apiVersion: v1, kind: Pod, metadata: {name: db-1, namespace: shop, labels: {app: db}, ownerReferences: [{kind: StatefulSet, name: db, controller: true}]},
         spec: {nodeName: worker-1, containers: [{name: main, resources: {requests: {memory: 7Gi}}}]}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
      - {apiVersion: v1, kind: Node, metadata: {name: worker-2, labels: {kubernetes.io/hostname: worker-2}}, spec: {},
         status: {allocatable: {cpu: "4", memory: 8Gi}, conditions: [{type: Ready, status: "True"}], nodeInfo: {kubeletVersion: v1.29.15}}}
  passes:
    objects:
      - {apiVersion: v1, kind: Pod, metadata: {name: db-0, namespace: shop, labels: {app: db}, ownerReferences: [{kind: StatefulSet, name: db, controller: true}]},
         spec: {nodeName: worker-1, containers: [{name: main, resources: {requests: {memory: 7Gi}}}]}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
      - {apiVersion: v1, kind: Pod, metadata: {name: db-1, namespace: shop, labels: {app: db}, ownerReferences: [{kind: StatefulSet, name: db, controller: true}]},
         spec: {nodeName: worker-1, containers: [{name: main, resources: {requests: {memory: 7Gi}}}]}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}

# A device that only one node has.
- step: drain-no-room
  fails:
    names: [room]
    objects:
      - {apiVersion: v1, kind: Pod, metadata: {name: db-0, namespace: shop, labels: {app: db}, ownerReferences: [{kind: StatefulSet, name: db, controller: true}]},
         spec: {nodeName: worker-1, containers: [{name: main, resources: {requests: {example.com/gpu: "1"}}}]}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
  passes:
    objects:
      - {apiVersion: v1, kind: Pod, metadata: {name: db-0, namespace: shop, labels: {app: db}, ownerReferences: [{kind: StatefulSet, name: db, controller: true}]},
         spec: {nodeName: worker-1, containers: [{name: main, resources: {requests: {example.com/gpu: "1"}}}]}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
      - {apiVersion: v1, kind: Node, metadata: {name: worker-2, labels: {kubernetes.io/hostname: worker-2}}, spec: {},
         status: {allocatable: {example.com/gpu: "1"}, conditions: [{type: Ready, status: "True"}], nodeInfo: {kubeletVersion: v1.29.15}}}

# A volume on the node.
- step: drain-no-room
  fails:
    names: [volume is bound]
    objects:
      - {apiVersion: v1, kind: Pod, metadata: {name: db-0, namespace: shop, labels: {app: db}, ownerReferences: [{kind: StatefulSet, name: db, controller: true}]},
         spec: {nodeName: worker-1, containers: [{name: main}], volumes: [{name: data, persistentVolumeClaim: {claimName: data}}]}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
      - {apiVersion: v1, kind: PersistentVolume, metadata: {name: disk}, spec: {claimRef: {namespace: shop, name: data},
         nodeAffinity: {required: {nodeSelectorTerms: [{matchExpressions: [{key: kubernetes.io/hostname, operator: In, values: [worker-1]}]}]}}}}
  passes:
    objects:
      - {apiVersion: v1, kind: Pod, metadata: {name: db-0, namespace: shop, labels: {app: db}, ownerReferences: [{kind: StatefulSet, name: db, controller: true}]},
         spec: {nodeName: worker-1, containers: [{name: main}], volumes: [{name: data, persistentVolumeClaim: {claimName: data}}]}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
      - {apiVersion: v1, kind: PersistentVolume, metadata: {name: disk}, spec: {claimRef: {namespace: shop, name: data},
         nodeAffinity: {required: {nodeSelectorTerms: [{matchExpressions: [{key: kubernetes.io/hostname, operator: In, values: [worker-1, worker-2]}]}]}}}}

# One replica to a node, and no node to spare.
- step: drain-no-room
  fails:
    names: [2 pods, anti-affinity]
    objects:
      - {apiVersion: v1, kind: Pod, metadata: {name: db-0, namespace: shop, labels: {app: db}, ownerReferences: [{kind: StatefulSet, name: db, controller: true}]},
         spec: {nodeName: worker-1, containers: [{name: main}], affinity: {podAntiAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{topologyKey: kubernetes.io/hostname, labelSelector: {matchLabels: {app: db}}}]}}}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
      - {apiVersion: v1, kind: Pod, metadata: {name: db-1, namespace: shop, labels: {app: db}, ownerReferences: [{kind: StatefulSet, name: db, controller: true}]},
         spec: {nodeName: worker-2, containers: [{name: main}], affinity: {podAntiAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{topologyKey: kubernetes.io/hostname, labelSelector: {matchLabels: {app: db}}}]}}}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
  passes:
    objects:
      - {apiVersion: v1, kind: Pod, metadata: {name: db-0, namespace: shop, labels: {app: db}, ownerReferences: [{kind: StatefulSet, name: db, controller: true}]},
         spec: {nodeName: worker-1, containers: [{name: main}], affinity: {podAntiAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{topologyKey: kubernetes.io/hostname, labelSelector: {matchLabels: {app: db}}}]}}}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
      - {apiVersion: v1, kind: Pod, metadata: {name: db-1, namespace: shop, labels: {app: db}, ownerReferences: [{kind: StatefulSet, name: db, controller: true}]},
         spec: {nodeName: worker-2, containers: [{name: main}], affinity: {podAntiAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{topologyKey: kubernetes.io/hostname, labelSelector: {matchLabels: {app: db}}}]}}}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
      - {apiVersion: v1, kind: Node, metadata: {name: worker-3, labels: {kubernetes.io/hostname: worker-3}}, spec: {},
         status: {allocatable: {cpu: "4", memory: 16Gi}, conditions: [{type: Ready, status: "True"}], nodeInfo: {kubeletVersion: v1.29.15}}}

# One replica to a zone: a pod may move within its own.
- step: drain-no-room
  fails:
    names: [1 pod would]
    objects:
      - {apiVersion: v1, kind: Pod, metadata: {name: db-0, namespace: shop, labels: {app: db}, ownerReferences: [{kind: StatefulSet, name: db, controller: true}]},
         spec: {nodeName: worker-1, containers: [{name: main}], affinity: {podAntiAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{topologyKey: zone, labelSelector: {matchLabels: {app: db}}}]}}}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
      - {apiVersion: v1, kind: Pod, metadata: {name: db-1, namespace: shop, labels: {app: db}, ownerReferences: [{kind: StatefulSet, name: db, controller: true}]},
         spec: {nodeName: worker-2, containers: [{name: main}], affinity: {podAntiAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{topologyKey: zone, labelSelector: {matchLabels: {app: db}}}]}}}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
      - {apiVersion: v1, kind: Node, metadata: {name: worker-1, labels: {kubernetes.io/hostname: worker-1, zone: a}}, spec: {},
         status: {allocatable: {cpu: "4", memory: 16Gi}, conditions: [{type: Ready, status: "True"}], nodeInfo: {kubeletVersion: v1.29.15}}}
      - {apiVersion: v1, kind: Node, metadata: {name: worker-2, labels: {kubernetes.io/hostname: worker-2, zone: b}}, spec: {},
         status: {allocatable: {cpu: "4", memory: 16Gi}, conditions: [{type: Ready, status: "True"}], nodeInfo: {kubeletVersion: v1.29.15}}}
      - {apiVersion: v1, kind: Node, metadata: {name: worker-3, labels: {kubernetes.io/hostname: worker-3, zone: b}}, spec: {},
         status: {allocatable: {cpu: "4", memory: 16Gi}, conditions: [{type: Ready, status: "True"}], nodeInfo: {kubeletVersion: v1.29.15}}}
  passes:
    objects:
      - {apiVersion: v1, kind: Pod, metadata: {name: db-0, namespace: shop, labels: {app: db}, ownerReferences: [{kind: StatefulSet, name: db, controller: true}]},
         spec: {nodeName: worker-1, containers: [{name: main}], affinity: {podAntiAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{topologyKey: zone, labelSelector: {matchLabels: {app: db}}}]}}}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
      - {apiVersion: v1, kind: Pod, metadata: {name: db-1, namespace: shop, labels: {app: db}, ownerReferences: [{kind: StatefulSet, name: db, controller: true}]},
         spec: {nodeName: worker-2, containers: [{name: main}], affinity: {podAntiAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{topologyKey: zone, labelSelector: {matchLabels: {app: db}}}]}}}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
      - {apiVersion: v1, kind: Node, metadata: {name: worker-1, labels: {kubernetes.io/hostname: worker-1, zone: a}}, spec: {},
         status: {allocatable: {cpu: "4", memory: 16Gi}, conditions: [{type: Ready, status: "True"}], nodeInfo: {kubeletVersion: v1.29.15}}}
      - {apiVersion: v1, kind: Node, metadata: {name: worker-2, labels: {kubernetes.io/hostname: worker-2, zone: b}}, spec: {},
         status: {allocatable: {cpu: "4", memory: 16Gi}, conditions: [{type: Ready, status: "True"}], nodeInfo: {kubeletVersion: v1.29.15}}}
      - {apiVersion: v1, kind: Node, metadata: {name: worker-3, labels: {kubernetes.io/hostname: worker-3, zone: b}}, spec: {},
         status: {allocatable: {cpu: "4", memory: 16Gi}, conditions: [{type: Ready, status: "True"}], nodeInfo: {kubeletVersion: v1.29.15}}}
      - {apiVersion: v1, kind: Node, metadata: {name: worker-4, labels: {kubernetes.io/hostname: worker-4, zone: a}}, spec: {},
         status: {allocatable: {cpu: "4", memory: 16Gi}, conditions: [{type: Ready, status: "True"}], nodeInfo: {kubeletVersion: v1.29.15}}}

# A host port.
- step: drain-no-room
  fails:
    names: [host port]
    objects:
      - {apiVersion: v1, kind: Pod, metadata: {name: db-1, namespace: shop, labels: {app: db}, ownerReferences: [{kind: StatefulSet, name: db, controller: true}]},
         spec: {nodeName: worker-1, containers: [{name: main, ports: [{containerPort: 80, hostPort: 80}]}]}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
      - {apiVersion: v1, kind: Pod, metadata: {name: db-2, namespace: shop, labels: {app: db}, ownerReferences: [{kind: StatefulSet, name: db, controller: true}]},
         spec: {nodeName: worker-2, containers: [{name: main, ports: [{containerPort: 80, hostPort: 80}]}]}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
  passes:
    objects:
      - {apiVersion: v1, kind: Pod, metadata: {name: db-1, namespace: shop, labels: {app: db}, ownerReferences: [{kind: StatefulSet, name: db, controller: true}]},
         spec: {nodeName: worker-1, containers: [{name: main, ports: [{containerPort: 80}]}]}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
      - {apiVersion: v1, kind: Pod, metadata: {name: db-2, namespace: shop, labels: {app: db}, ownerReferences: [{kind: StatefulSet, name: db, controller: true}]},
         spec: {nodeName: worker-2, containers: [{name: main, ports: [{containerPort: 80}]}]}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}

# A single replica, named by its Deployment.
- step: drain-downtime
  fails:
    names: [Deployment shop/web, single replica]
    objects:
      - {apiVersion: v1, kind: Pod, metadata: {name: db-0, namespace: shop, labels: {app: db}, ownerReferences: [{kind: ReplicaSet, name: web-1, controller: true}]},
         spec: {nodeName: worker-1, containers: [{name: main}]}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
      - {apiVersion: apps/v1, kind: ReplicaSet, metadata: {name: web-1, namespace: shop, ownerReferences: [{kind: Deployment, name: web, controller: true}]}}
  passes:
    objects:
      - {apiVersion: v1, kind: Pod, metadata: {name: db-0, namespace: shop, labels: {app: db}, ownerReferences: [{kind: StatefulSet, name: db, controller: true}]},
         spec: {nodeName: worker-1, containers: [{name: main}]}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
      - {apiVersion: v1, kind: Pod, metadata: {name: db-1, namespace: shop, labels: {app: db}, ownerReferences: [{kind: StatefulSet, name: db, controller: true}]},
         spec: {nodeName: worker-2, containers: [{name: main}]}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
      - {apiVersion: v1, kind: Pod, metadata: {name: report, namespace: shop, labels: {app: db}, ownerReferences: [{kind: Job, name: report, controller: true}]},
         spec: {nodeName: worker-1, containers: [{name: main}]}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}

# Local data, and replicas that share a node.
- step: drain-downtime
  fails:
    names: [emptyDir cache, all 2 replicas]
    objects:
      - {apiVersion: v1, kind: Pod, metadata: {name: db-0, namespace: shop, labels: {app: db}, ownerReferences: [{kind: StatefulSet, name: db, controller: true}]},
         spec: {nodeName: worker-1, containers: [{name: main}], volumes: [{name: cache, emptyDir: {}}]}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
      - {apiVersion: v1, kind: Pod, metadata: {name: db-1, namespace: shop, labels: {app: db}, ownerReferences: [{kind: StatefulSet, name: db, controller: true}]},
         spec: {nodeName: worker-1, containers: [{name: main}]}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
  passes:
    objects:
      - {apiVersion: v1, kind: Pod, metadata: {name: db-0, namespace: shop, labels: {app: db}, ownerReferences: [{kind: DaemonSet, name: db, controller: true}]},
         spec: {nodeName: worker-1, containers: [{name: main}], volumes: [{name: cache, emptyDir: {}}]}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}

# A budget without a status is the fault of the controller manager, and only while it has pods.
- step: drain-budgets
  fails:
    names: [no status for 1 budget]
    spares: [guard]
    objects:
      - {apiVersion: v1, kind: Pod, metadata: {name: db-0, namespace: shop, labels: {app: db}, ownerReferences: [{kind: StatefulSet, name: db, controller: true}]},
         spec: {nodeName: worker-1, containers: [{name: main}]}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
      - {apiVersion: v1, kind: Pod, metadata: {name: db-1, namespace: shop, labels: {app: db}, ownerReferences: [{kind: StatefulSet, name: db, controller: true}]},
         spec: {nodeName: worker-2, containers: [{name: main}]}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
      - {apiVersion: policy/v1, kind: PodDisruptionBudget, metadata: {name: guard, namespace: shop, generation: 1}, spec: {selector: {matchLabels: {app: db}}, maxUnavailable: 10%}}
  passes:
    objects:
      - {apiVersion: policy/v1, kind: PodDisruptionBudget, metadata: {name: guard, namespace: shop, generation: 1}, spec: {selector: {matchLabels: {app: db}}, maxUnavailable: 10%}}

# It is named if its spec would block all the same. Percentages round up.
- step: drain-budgets
  fails:
    names: [guard, needs 2 healthy pods and has 2]
    objects:
      - {apiVersion: v1, kind: Pod, metadata: {name: db-0, namespace: shop, labels: {app: db}, ownerReferences: [{kind: StatefulSet, name: db, controller: true}]},
         spec: {nodeName: worker-1, containers: [{name: main}]}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
      - {apiVersion: v1, kind: Pod, metadata: {name: db-1, namespace: shop, labels: {app: db}, ownerReferences: [{kind: StatefulSet, name: db, controller: true}]},
         spec: {nodeName: worker-2, containers: [{name: main}]}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
      - {apiVersion: policy/v1, kind: PodDisruptionBudget, metadata: {name: guard, namespace: shop, generation: 1}, spec: {selector: {matchLabels: {app: db}}, minAvailable: 51%}}
  passes:
    objects:
      - {apiVersion: v1, kind: Pod, metadata: {name: web-0, namespace: shop, labels: {app: web}, ownerReferences: [{kind: StatefulSet, name: web, controller: true}]},
         spec: {nodeName: worker-1, containers: [{name: main}]}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
      - {apiVersion: policy/v1, kind: PodDisruptionBudget, metadata: {name: guard, namespace: shop, generation: 1}, spec: {selector: {matchLabels: {app: db}}, minAvailable: 51%}}

# A budget that leaves no replica to spare, before its pods run.
- step: drain-idle-budgets
  fails:
    names: [guard, 2 replicas]
    objects:
      - {apiVersion: apps/v1, kind: Deployment, metadata: {name: db, namespace: shop}, spec: {replicas: 2, template: {metadata: {labels: {app: db}}}}}
      - {apiVersion: v1, kind: Pod, metadata: {name: db-0, namespace: shop, labels: {app: db}, ownerReferences: [{kind: StatefulSet, name: db, controller: true}]},
         spec: {nodeName: worker-1, containers: [{name: main}]}, status: {phase: Pending}}
      - {apiVersion: policy/v1, kind: PodDisruptionBudget, metadata: {name: guard, namespace: shop, generation: 1}, spec: {selector: {matchLabels: {app: db}}, minAvailable: 2}}
  passes:
    objects:
      - {apiVersion: apps/v1, kind: Deployment, metadata: {name: db, namespace: shop}, spec: {replicas: 3, template: {metadata: {labels: {app: db}}}}}
      - {apiVersion: policy/v1, kind: PodDisruptionBudget, metadata: {name: guard, namespace: shop, generation: 1}, spec: {selector: {matchLabels: {app: db}}, minAvailable: 2}}

# A workload that is scaled to nothing will run no pod.
- step: drain-idle-budgets
  fails:
    names: [maxUnavailable is 0]
    objects:
      - {apiVersion: apps/v1, kind: Deployment, metadata: {name: db, namespace: shop}, spec: {replicas: 1, template: {metadata: {labels: {app: db}}}}}
      - {apiVersion: policy/v1, kind: PodDisruptionBudget, metadata: {name: guard, namespace: shop, generation: 1}, spec: {selector: {matchLabels: {app: db}}, maxUnavailable: 0}}
  passes:
    objects:
      - {apiVersion: apps/v1, kind: Deployment, metadata: {name: db, namespace: shop}, spec: {replicas: 0, template: {metadata: {labels: {app: db}}}}}
      - {apiVersion: policy/v1, kind: PodDisruptionBudget, metadata: {name: guard, namespace: shop, generation: 1}, spec: {selector: {matchLabels: {app: db}}, maxUnavailable: 0}}

# Affinity to a pod that stays, and to one that moves too.
- step: drain-no-room
  fails:
    names: [shop/db, its affinity]
    spares: [store]
    objects:
      - {apiVersion: v1, kind: Pod, metadata: {name: db-0, namespace: shop, labels: {app: db}, ownerReferences: [{kind: StatefulSet, name: db, controller: true}]},
         spec: {nodeName: worker-1, containers: [{name: main}], affinity: {podAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{topologyKey: kubernetes.io/hostname, labelSelector: {matchLabels: {app: store}}}]}}}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
      - {apiVersion: v1, kind: Pod, metadata: {name: store-0, namespace: shop, labels: {app: store}, ownerReferences: [{kind: DaemonSet, name: store, controller: true}]},
         spec: {nodeName: worker-1, containers: [{name: main}]}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
  passes:
    objects:
      - {apiVersion: v1, kind: Pod, metadata: {name: db-0, namespace: shop, labels: {app: db}, ownerReferences: [{kind: StatefulSet, name: db, controller: true}]},
         spec: {nodeName: worker-1, containers: [{name: main}], affinity: {podAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{topologyKey: kubernetes.io/hostname, labelSelector: {matchLabels: {app: store}}}]}}}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
      - {apiVersion: v1, kind: Pod, metadata: {name: store-0, namespace: shop, labels: {app: store}, ownerReferences: [{kind: StatefulSet, name: store, controller: true}]},
         spec: {nodeName: worker-1, containers: [{name: main}]}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}

# Pods that want each other can move together.
- step: drain-no-room
  fails:
    names: [its affinity]
    objects:
      - {apiVersion: v1, kind: Pod, metadata: {name: db-0, namespace: shop, labels: {app: db}, ownerReferences: [{kind: StatefulSet, name: db, controller: true}]},
         spec: {nodeName: worker-1, containers: [{name: main}], affinity: {podAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{topologyKey: kubernetes.io/hostname, labelSelector: {matchLabels: {app: gone}}}]}}}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
  passes:
    objects:
      - {apiVersion: v1, kind: Pod, metadata: {name: db-0, namespace: shop, labels: {app: db}, ownerReferences: [{kind: StatefulSet, name: db, controller: true}]},
         spec: {nodeName: worker-1, containers: [{name: main}], affinity: {podAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{topologyKey: kubernetes.io/hostname, labelSelector: {matchLabels: {app: db}}}]}}}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
      - {apiVersion: v1, kind: Pod, metadata: {name: db-1, namespace: shop, labels: {app: db}, ownerReferences: [{kind: StatefulSet, name: db, controller: true}]},
         spec: {nodeName: worker-1, containers: [{name: main}], affinity: {podAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{topologyKey: kubernetes.io/hostname, labelSelector: {matchLabels: {app: db}}}]}}}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}

# Anti-affinity to another workload, in the namespaces that the term names.
- step: drain-no-room
  fails:
    names: [shop/db, anti-affinity]
    objects:
      - {apiVersion: v1, kind: Pod, metadata: {name: db-0, namespace: shop, labels: {app: db}, ownerReferences: [{kind: StatefulSet, name: db, controller: true}]},
         spec: {nodeName: worker-1, containers: [{name: main}], affinity: {podAntiAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{topologyKey: kubernetes.io/hostname, labelSelector: {matchLabels: {app: batch}}, namespaceSelector: {}}]}}}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
      - {apiVersion: v1, kind: Pod, metadata: {name: batch-0, namespace: jobs, labels: {app: batch}, ownerReferences: [{kind: DaemonSet, name: batch, controller: true}]},
         spec: {nodeName: worker-2, containers: [{name: main}]}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
  passes:
    objects:
      - {apiVersion: v1, kind: Pod, metadata: {name: db-0, namespace: shop, labels: {app: db}, ownerReferences: [{kind: StatefulSet, name: db, controller: true}]},
         spec: {nodeName: worker-1, containers: [{name: main}], affinity: {podAntiAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{topologyKey: kubernetes.io/hostname, labelSelector: {matchLabels: {app: batch}}}]}}}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
      - {apiVersion: v1, kind: Pod, metadata: {name: batch-0, namespace: jobs, labels: {app: batch}, ownerReferences: [{kind: DaemonSet, name: batch, controller: true}]},
         spec: {nodeName: worker-2, containers: [{name: main}]}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}

# The other pod's anti-affinity counts as well.
- step: drain-no-room
  fails:
    names: [shop/db, anti-affinity]
    objects:
      - {apiVersion: v1, kind: Pod, metadata: {name: db-0, namespace: shop, labels: {app: db}, ownerReferences: [{kind: StatefulSet, name: db, controller: true}]},
         spec: {nodeName: worker-1, containers: [{name: main}]}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
      - {apiVersion: v1, kind: Pod, metadata: {name: batch-0, namespace: shop, labels: {app: batch}, ownerReferences: [{kind: DaemonSet, name: batch, controller: true}]},
         spec: {nodeName: worker-2, containers: [{name: main}], affinity: {podAntiAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{topologyKey: kubernetes.io/hostname, labelSelector: {matchLabels: {app: db}}}]}}}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
  passes:
    objects:
      - {apiVersion: v1, kind: Pod, metadata: {name: db-0, namespace: shop, labels: {app: db}, ownerReferences: [{kind: StatefulSet, name: db, controller: true}]},
         spec: {nodeName: worker-1, containers: [{name: main}]}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
      - {apiVersion: v1, kind: Pod, metadata: {name: batch-0, namespace: shop, labels: {app: batch}, ownerReferences: [{kind: DaemonSet, name: batch, controller: true}]},
         spec: {nodeName: worker-2, containers: [{name: main}], affinity: {podAntiAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{topologyKey: kubernetes.io/hostname, labelSelector: {matchLabels: {app: web}}}]}}}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}

# A host port that another workload holds.
- step: drain-no-room
  fails:
    names: [shop/db, host port]
    objects:
      - {apiVersion: v1, kind: Pod, metadata: {name: db-0, namespace: shop, labels: {app: db}, ownerReferences: [{kind: StatefulSet, name: db, controller: true}]},
         spec: {nodeName: worker-1, containers: [{name: main, ports: [{hostPort: 80}]}]}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
      - {apiVersion: v1, kind: Pod, metadata: {name: edge-0, namespace: shop, labels: {app: edge}, ownerReferences: [{kind: DaemonSet, name: edge, controller: true}]},
         spec: {nodeName: worker-2, containers: [{name: main, ports: [{hostPort: 80}]}]}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
  passes:
    objects:
      - {apiVersion: v1, kind: Pod, metadata: {name: db-0, namespace: shop, labels: {app: db}, ownerReferences: [{kind: StatefulSet, name: db, controller: true}]},
         spec: {nodeName: worker-1, containers: [{name: main, ports: [{hostPort: 80}]}]}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
      - {apiVersion: v1, kind: Pod, metadata: {name: edge-0, namespace: shop, labels: {app: edge}, ownerReferences: [{kind: DaemonSet, name: edge, controller: true}]},
         spec: {nodeName: worker-2, containers: [{name: main, ports: [{hostPort: 81}]}]}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}

# The drained node stays a domain of a spread, and is the emptiest.
- step: drain-no-room
  fails:
    names: [2 pods, topology spread]
    objects:
      - {apiVersion: v1, kind: Pod, metadata: {name: db-0, namespace: shop, labels: {app: db}, ownerReferences: [{kind: StatefulSet, name: db, controller: true}]},
         spec: {nodeName: worker-1, containers: [{name: main}], topologySpreadConstraints: [{topologyKey: kubernetes.io/hostname, whenUnsatisfiable: DoNotSchedule, labelSelector: {matchLabels: {app: db}}, maxSkew: 1}]}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
      - {apiVersion: v1, kind: Pod, metadata: {name: db-1, namespace: shop, labels: {app: db}, ownerReferences: [{kind: StatefulSet, name: db, controller: true}]},
         spec: {nodeName: worker-2, containers: [{name: main}], topologySpreadConstraints: [{topologyKey: kubernetes.io/hostname, whenUnsatisfiable: DoNotSchedule, labelSelector: {matchLabels: {app: db}}, maxSkew: 1}]}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
  passes:
    objects:
      - {apiVersion: v1, kind: Pod, metadata: {name: db-0, namespace: shop, labels: {app: db}, ownerReferences: [{kind: StatefulSet, name: db, controller: true}]},
         spec: {nodeName: worker-1, containers: [{name: main}], topologySpreadConstraints: [{topologyKey: kubernetes.io/hostname, whenUnsatisfiable: DoNotSchedule, labelSelector: {matchLabels: {app: db}}, maxSkew: 2}]}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
      - {apiVersion: v1, kind: Pod, metadata: {name: db-1, namespace: shop, labels: {app: db}, ownerReferences: [{kind: StatefulSet, name: db, controller: true}]},
         spec: {nodeName: worker-2, containers: [{name: main}], topologySpreadConstraints: [{topologyKey: kubernetes.io/hostname, whenUnsatisfiable: DoNotSchedule, labelSelector: {matchLabels: {app: db}}, maxSkew: 2}]}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}

# A spread that honours taints leaves it out, unless too few domains remain.
- step: drain-no-room
  fails:
    names: [topology spread]
    objects:
      - {apiVersion: v1, kind: Pod, metadata: {name: db-0, namespace: shop, labels: {app: db}, ownerReferences: [{kind: StatefulSet, name: db, controller: true}]},
         spec: {nodeName: worker-1, containers: [{name: main}], topologySpreadConstraints: [{topologyKey: kubernetes.io/hostname, whenUnsatisfiable: DoNotSchedule, labelSelector: {matchLabels: {app: db}}, maxSkew: 1, nodeTaintsPolicy: Honor, minDomains: 2}]}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
      - {apiVersion: v1, kind: Pod, metadata: {name: db-1, namespace: shop, labels: {app: db}, ownerReferences: [{kind: StatefulSet, name: db, controller: true}]},
         spec: {nodeName: worker-2, containers: [{name: main}], topologySpreadConstraints: [{topologyKey: kubernetes.io/hostname, whenUnsatisfiable: DoNotSchedule, labelSelector: {matchLabels: {app: db}}, maxSkew: 1, nodeTaintsPolicy: Honor, minDomains: 2}]}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
  passes:
    objects:
      - {apiVersion: v1, kind: Pod, metadata: {name: db-0, namespace: shop, labels: {app: db}, ownerReferences: [{kind: StatefulSet, name: db, controller: true}]},
         spec: {nodeName: worker-1, containers: [{name: main}], topologySpreadConstraints: [{topologyKey: kubernetes.io/hostname, whenUnsatisfiable: DoNotSchedule, labelSelector: {matchLabels: {app: db}}, maxSkew: 1, nodeTaintsPolicy: Honor}]}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
      - {apiVersion: v1, kind: Pod, metadata: {name: db-1, namespace: shop, labels: {app: db}, ownerReferences: [{kind: StatefulSet, name: db, controller: true}]},
         spec: {nodeName: worker-2, containers: [{name: main}], topologySpreadConstraints: [{topologyKey: kubernetes.io/hostname, whenUnsatisfiable: DoNotSchedule, labelSelector: {matchLabels: {app: db}}, maxSkew: 1, nodeTaintsPolicy: Honor}]}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}

# A mirror keeps its copy, and `latest` was not withdrawn.
- step: drain-withdrawn-images
  fails:
    names: [shop/app]
    podSpec: {containers: [{name: main, image: "bitnami/redis:7.0.15"}]}
  passes:
    podSpec: {containers: [{name: main, image: "mirror.invalid/docker.io/bitnami/redis:7.0.15"}, {name: tool, image: "docker.io/bitnami/kubectl:latest"}]}
