- step: classic-dra
  fails:
    names: [trainer-0, gpu-claim, gpu-template]
    objects:
      - {apiVersion: resource.k8s.io/v1alpha3, kind: PodSchedulingContext, metadata: {name: trainer-0, namespace: shop}}
      - {apiVersion: resource.k8s.io/v1alpha3, kind: ResourceClaim, metadata: {name: gpu-claim, namespace: shop}, spec: {controller: gpu.example.com}}
      - {apiVersion: resource.k8s.io/v1alpha3, kind: ResourceClaimTemplate, metadata: {name: gpu-template, namespace: shop}, spec: {spec: {controller: gpu.example.com}}}
  passes:
    objects:
      - {apiVersion: resource.k8s.io/v1alpha3, kind: ResourceClaim, metadata: {name: gpu-claim, namespace: shop}, spec: {devices: {requests: [{name: gpu}]}}}

- step: lease-candidates
  fails:
    names: [scheduler-a]
    objects:
      - {apiVersion: coordination.k8s.io/v1alpha1, kind: LeaseCandidate, metadata: {name: scheduler-a, namespace: kube-system}}
  passes:
    version: 1.32.3
    objects:
      - {apiVersion: coordination.k8s.io/v1alpha2, kind: LeaseCandidate, metadata: {name: scheduler-a, namespace: kube-system}}

- step: resize-checkpoint
  fails:
    names: [InPlacePodVerticalScaling]
    config: {kubelet: {featureGates: {InPlacePodVerticalScaling: true}}}
  passes:
    config: {kubelet: {featureGates: {InPlacePodVerticalScaling: false}}}

- step: scheduler-volume-limits
  fails:
    names: [kube-scheduler]
    flags: {kube-scheduler: [--config=/etc/kubernetes/scheduler.yaml]}
  passes:
    flags: {kube-scheduler: [--authentication-kubeconfig=/etc/kubernetes/scheduler.conf]}

- step: node-credentials
  fails:
    names: [app]
    podSpec: {containers: [{name: main}], volumes: [{name: login, hostPath: {path: /etc/kubernetes/kubelet.conf}}]}
  passes:
    podSpec: {containers: [{name: main}], volumes: [{name: plugins, hostPath: {path: /var/lib/kubelet/plugins}}]}

- step: kubeadm-gates
  fails:
    names: [EtcdLearnerMode]
    config: {kubeadm: {featureGates: {EtcdLearnerMode: false}}}
  passes:
    config: {kubeadm: {featureGates: {EtcdLearnerMode: true}}}

- step: kubelet-run-once
  fails:
    names: [runOnce]
    config: {kubelet: {runOnce: true}}
  passes:
    config: {kubelet: {runOnce: false}}

- step: authentication-extra-keys
  fails:
    names: [authentication-config]
    flags: {kube-apiserver: [--authentication-config=/etc/kubernetes/authentication.yaml]}
  passes:
    flags: {kube-apiserver: [--oidc-client-id=kubernetes]}

- step: single-pod-volume-ownership
  fails:
    names: [orders]
    objects:
      - {apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: orders, namespace: shop}, spec: {accessModes: [ReadWriteOncePod]}}
  passes:
    objects:
      - {apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: orders, namespace: shop}, spec: {accessModes: [ReadWriteOnce]}}

- step: mountable-secrets
  fails:
    names: [builder]
    objects:
      - {apiVersion: v1, kind: ServiceAccount, metadata: {name: builder, namespace: shop, annotations: {kubernetes.io/enforce-mountable-secrets: "true"}}}
  passes:
    objects:
      - {apiVersion: v1, kind: ServiceAccount, metadata: {name: builder, namespace: shop}, secrets: [{name: registry}]}

- step: strict-config-files
  fails:
    names: [admission-control-config-file, tracing-config-file, leader-migration-config]
    flags:
      kube-apiserver: [--admission-control-config-file=/etc/kubernetes/admission.yaml, --tracing-config-file=/etc/kubernetes/tracing.yaml]
      kube-controller-manager: [--leader-migration-config=/etc/kubernetes/migration.yaml]
  passes:
    flags: {kube-apiserver: [--enable-admission-plugins=ResourceQuota]}
