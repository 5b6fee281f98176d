- step: static-pod-references
  fails:
    names: [proxy-worker-1, backup-worker-1]
    objects:
      - apiVersion: v1
        kind: Pod
        metadata: {name: proxy-worker-1, namespace: kube-system, annotations: {kubernetes.io/config.mirror: a1, kubernetes.io/config.source: file}}
        spec: {nodeName: worker-1, containers: [{name: main, envFrom: [{configMapRef: {name: proxy}}]}]}
        status: {phase: Running}
      - apiVersion: v1
        kind: Pod
        metadata: {name: backup-worker-1, namespace: kube-system, annotations: {kubernetes.io/config.mirror: a1, kubernetes.io/config.source: file}}
        spec: {nodeName: worker-1, containers: [{name: main}], imagePullSecrets: [{name: registry}]}
        status: {phase: Running}
  passes:
    podSpec: {containers: [{name: main, envFrom: [{configMapRef: {name: proxy}}]}]}
    objects:
      - apiVersion: v1
        kind: Pod
        metadata: {name: proxy-worker-1, namespace: kube-system, annotations: {kubernetes.io/config.mirror: a1, kubernetes.io/config.source: file}}
        spec: {nodeName: worker-1, containers: [{name: main}], volumes: [{name: labels, projected: {sources: [{downwardAPI: {}}]}}]}
        status: {phase: Running}

- step: alpha-pod-groups
  fails:
    names: [training]
    objects:
      - {apiVersion: scheduling.k8s.io/v1alpha2, kind: PodGroup, metadata: {name: training, namespace: shop}}
  passes:
    objects:
      - {apiVersion: scheduling.x-k8s.io/v1alpha2, kind: PodGroup, metadata: {name: training, namespace: shop}}

- step: event-record-qps
  fails:
    names: [eventRecordQPS]
    config: {kubelet: {eventRecordQPS: 0}}
  passes:
    config: {kubelet: {eventRecordQPS: 50}}

- step: review-webhooks
  fails:
    names: [review-guard]
    objects:
      - apiVersion: admissionregistration.k8s.io/v1
        kind: ValidatingWebhookConfiguration
        metadata: {name: review-guard}
        webhooks: [{name: guard.example.com, rules: [{apiGroups: [authorization.k8s.io], resources: [subjectaccessreviews]}]}]
  passes:
    objects:
      - apiVersion: admissionregistration.k8s.io/v1
        kind: ValidatingWebhookConfiguration
        metadata: {name: policy}
        webhooks: [{name: policy.example.com, rules: [{apiGroups: ["*"], resources: ["*"]}]}]

- step: empty-image-volumes
  fails:
    names: [app]
    podSpec: {containers: [{name: main}], volumes: [{name: model, image: {pullPolicy: IfNotPresent}}]}
  passes:
    podSpec: {containers: [{name: main}], volumes: [{name: model, image: {reference: "registry.invalid/model:2"}}]}

- step: removed-metrics
  fails:
    names: [cache-lists, stuck-tasks]
    objects:
      - apiVersion: monitoring.coreos.com/v1
        kind: PrometheusRule
        metadata: {name: cache-lists, namespace: monitoring}
        spec: {groups: [{name: main, rules: [{alert: Example, expr: 'rate(apiserver_cache_list_total[5m]) > 100'}]}]}
      - apiVersion: monitoring.coreos.com/v1
        kind: PrometheusRule
        metadata: {name: stuck-tasks, namespace: monitoring}
        spec: {groups: [{name: main, rules: [{alert: Example, expr: 'container_tasks_state{state="iowaiting"} > 10'}]}]}
  passes:
    objects:
      - apiVersion: monitoring.coreos.com/v1
        kind: PrometheusRule
        metadata: {name: cache-lists, namespace: monitoring}
        spec: {groups: [{name: main, rules: [{alert: Example, expr: 'rate(apiserver_storage_list_total{storage="watchcache"}[5m]) > 100'}]}]}

- step: node-log-access
  fails:
    names: [support]
    objects:
      - {apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRole, metadata: {name: support}, rules: [{apiGroups: [""], resources: [nodes/log], verbs: [get]}]}
  passes:
    objects:
      - {apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRole, metadata: {name: support}, rules: [{apiGroups: [""], resources: [pods/log], verbs: [get]}]}
      - {apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRole, metadata: {name: "system:kubelet-api-admin"}, rules: [{apiGroups: [""], resources: [nodes/log], verbs: ["*"]}]}

- step: user-namespace-ranges
  fails:
    names: [app]
    podSpec: {hostUsers: false, containers: [{name: main}]}
  passes:
    podSpec: {hostUsers: true, containers: [{name: main}]}

- step: ipvs-gate
  fails:
    names: [ipvs]
    config: {kube-proxy: {mode: ipvs}}
  passes:
    config: {kube-proxy: {mode: iptables, ipvs: {scheduler: rr}}}

- step: workload-changes
  fails:
    names: [shop/db, 50%]
    objects:
      - {apiVersion: apps/v1, kind: StatefulSet, metadata: {name: db, namespace: shop}, spec: {updateStrategy: {rollingUpdate: {maxUnavailable: 50%}}}}
  passes:
    objects:
      - {apiVersion: apps/v1, kind: StatefulSet, metadata: {name: db, namespace: shop}, spec: {updateStrategy: {rollingUpdate: {maxUnavailable: 1}}}}

- step: start-control-plane
  fails:
    names: [PublicKeysECDSA, NodeLocalCRISocket]
    config: {kubeadm: {featureGates: {PublicKeysECDSA: true, NodeLocalCRISocket: true}}}
  passes:
    config: {kubeadm: {featureGates: {RootlessControlPlane: true}}}

- step: start-control-plane
  fails:
    names: [kubeadm.k8s.io/v1beta3, PodGroupWorkloadExists]
    config: {kubeadm: {apiVersion: kubeadm.k8s.io/v1beta3}}
    flags: {kube-apiserver: [--enable-admission-plugins=PodGroupWorkloadExists]}
  passes:
    config: {kubeadm: {apiVersion: kubeadm.k8s.io/v1beta4}}
    flags: {kube-apiserver: [--enable-admission-plugins=NodeRestriction]}

- step: kubeadm-v1beta3
  fails:
    names: [kubeadm-config, v1beta3]
    config: {kubeadm: {apiVersion: kubeadm.k8s.io/v1beta3}}
  passes:
    config: {kubeadm: {apiVersion: kubeadm.k8s.io/v1beta4}}

- step: advertise-address-hosts
  fails:
    names: [advertise-address=127.0.0.1]
    flags: {kube-apiserver: [--advertise-address=127.0.0.1]}
    objects:
      - {apiVersion: discovery.k8s.io/v1, kind: EndpointSlice, metadata: {name: kubernetes, namespace: default}, endpoints: null}
  passes:
    flags: {kube-apiserver: [--advertise-address=127.0.0.1]}
    objects:
      - {apiVersion: discovery.k8s.io/v1, kind: EndpointSlice, metadata: {name: kubernetes, namespace: default}, endpoints: [{addresses: [192.0.2.10]}]}

- step: advertise-address
  fails:
    names: [kube-apiserver, loopback]
    flags: {kube-apiserver: [--advertise-address=127.0.0.1]}
  passes:
    flags: {kube-apiserver: [--advertise-address=127.0.0.1, --endpoint-reconciler-type=none]}

- step: advertise-address
  fails:
    names: [link-local]
    flags: {kube-apiserver: [--advertise-address=169.254.20.1]}
  passes:
    flags: {kube-apiserver: [--advertise-address=192.0.2.127, --bind-address=127.0.0.1]}

- step: hugepage-eviction
  fails:
    names: [worker-1]
    node: {status: {capacity: {hugepages-1Gi: "0", hugepages-2Mi: 8Gi}}}
  passes:
    node: {status: {capacity: {hugepages-1Gi: "0", hugepages-2Mi: "0"}}}

- step: sidecar-storage-limits
  fails:
    names: [app]
    podSpec: {initContainers: [{name: logs, restartPolicy: Always, resources: &storage {limits: {ephemeral-storage: 50Mi}}}], containers: [{name: main}]}
  passes:
    podSpec: {initContainers: [{name: migrate, resources: *storage}, {name: logs, restartPolicy: Always}], containers: [{name: main, resources: *storage}]}

- step: memory-throttling
  fails:
    names: [memoryThrottlingFactor, MemoryQoS]
    config: {kubelet: {memoryThrottlingFactor: 0.7, featureGates: {MemoryQoS: true}}}
  passes:
    config: {kubelet: {featureGates: {MemoryQoS: false}}}

- step: memory-throttling
  fails:
    names: [kubelet-config]
    config: {kubelet: {memoryThrottlingFactor: 0.9}}
  passes:
    config: {kubelet: {memoryReservationPolicy: None}}

- step: device-taint-selectors
  fails:
    names: [maintenance]
    objects:
      - {apiVersion: resource.k8s.io/v1beta2, kind: DeviceTaintRule, metadata: {name: maintenance}, spec: {taint: {key: down, effect: NoSchedule}}}
  passes:
    objects:
      - {apiVersion: resource.k8s.io/v1beta2, kind: DeviceTaintRule, metadata: {name: maintenance}, spec: {deviceSelector: {}, taint: {key: down, effect: NoSchedule}}}

- step: removed-metrics
  fails:
    names: [claim-errors, unallocated]
    objects:
      - apiVersion: monitoring.coreos.com/v1
        kind: PrometheusRule
        metadata: {name: claim-errors, namespace: monitoring}
        spec: {groups: [{name: main, rules: [{alert: Example, expr: 'rate(resourceclaim_controller_creates_total{status="failure"}[5m]) > 0'}]}]}
      - apiVersion: monitoring.coreos.com/v1
        kind: PrometheusRule
        metadata: {name: unallocated, namespace: monitoring}
        spec: {groups: [{name: main, rules: [{alert: Example, expr: 'resourceclaim_controller_resource_claims{allocated="false"} > 10'}]}]}
  passes:
    objects:
      - apiVersion: monitoring.coreos.com/v1
        kind: PrometheusRule
        metadata: {name: claim-errors, namespace: monitoring}
        spec: {groups: [{name: main, rules: [{alert: Example, expr: 'rate(dynamic_resource_allocation_resourceclaim_creates_total[5m]) > 100'}]}]}
