- step: service-account-issuer
  fails:
    names: [service-account-issuer]
    objects:
      - {apiVersion: v1, kind: ConfigMap, metadata: {name: kubeadm-config, namespace: kube-system}}
  passes:
    objects:
      - {apiVersion: v1, kind: ConfigMap, metadata: {name: kubeadm-config, namespace: kube-system}}
    flags: {kube-apiserver: ["--service-account-issuer=https://kubernetes.default.svc", --service-account-signing-key-file=/etc/kubernetes/pki/sa.key]}

- step: insecure-port
  fails:
    names: [insecure-port]
    flags: {kube-apiserver: [--insecure-port=8080]}
  passes:
    flags: {kube-apiserver: [--insecure-port=0]}

- step: insecure-port
  fails:
    names: [kube-scheduler]
    flags: {kube-scheduler: ["--master=http://127.0.0.1:8080"]}
  passes:
    flags: {kube-scheduler: ["--master=https://127.0.0.1:6443"]}

- step: exec-probe-timeouts
  fails:
    names: [app]
    podSpec: {containers: [{name: app, image: "example.com/app:1.0", livenessProbe: {exec: {command: [check]}}}]}
  passes:
    podSpec: {containers: [{name: app, image: "example.com/app:1.0", livenessProbe: {exec: {command: [check]}, timeoutSeconds: 5}, readinessProbe: {tcpSocket: {port: 80}, timeoutSeconds: 1}}]}

- step: self-link
  fails:
    names: [app]
    podSpec: {containers: [{name: app, image: "quay.io/external_storage/nfs-client-provisioner:latest"}]}
  passes:
    podSpec: {containers: [{name: app, image: "k8s.gcr.io/sig-storage/nfs-subdir-external-provisioner:v4.0.2"}]}

- step: self-link
  fails:
    names: [app]
    podSpec: {containers: [{name: app, image: "quay.io/external_storage/nfs-client-provisioner:latest"}]}
  passes:
    podSpec: {containers: [{name: app, image: "quay.io/external_storage/nfs-client-provisioner:latest"}]}
    flags: {kube-apiserver: [--feature-gates=RemoveSelfLink=false]}

- step: pod-presets
  fails:
    names: [proxy-env]
    objects:
      - {apiVersion: settings.k8s.io/v1alpha1, kind: PodPreset, metadata: {name: proxy-env, namespace: shop}}
  passes:
    objects:
      - {apiVersion: v1, kind: ConfigMap, metadata: {name: proxy-env, namespace: shop}}

- step: priority-and-fairness
  fails:
    names: [APIPriorityAndFairness]
    flags: {kube-apiserver: [--feature-gates=APIPriorityAndFairness=true]}
  passes:
    flags: {kube-apiserver: [--feature-gates=APIPriorityAndFairness=false]}

- step: dual-stack-services
  fails:
    names: [front]
    objects:
      - {apiVersion: v1, kind: Service, metadata: {name: front, namespace: shop}, spec: {ipFamily: IPv6}}
  passes:
    objects:
      - {apiVersion: v1, kind: Service, metadata: {name: front, namespace: shop}, spec: {ipFamily: IPv4}}

- step: csi-target-path
  fails:
    names: [disk.example.com]
    objects:
      - {apiVersion: storage.k8s.io/v1, kind: CSIDriver, metadata: {name: disk.example.com}}
  passes:
    objects:
      - {apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: {name: disks}, provisioner: kubernetes.io/no-provisioner}

- step: kubeadm-subnets
  fails:
    names: [kubeadm-config]
    objects:
      - {apiVersion: v1, kind: ConfigMap, metadata: {name: kubeadm-config, namespace: kube-system}, data: {ClusterConfiguration: "apiVersion: kubeadm.k8s.io/v1beta2\nkind: ClusterConfiguration\nnetworking:\n  serviceSubnet: 10.0.0.0/8\n"}}
  passes:
    objects:
      - {apiVersion: v1, kind: ConfigMap, metadata: {name: kubeadm-config, namespace: kube-system}, data: {ClusterConfiguration: "apiVersion: kubeadm.k8s.io/v1beta2\nkind: ClusterConfiguration\nnetworking:\n  serviceSubnet: 10.96.0.0/12\n"}}

- step: kubeadm-subnets
  fails:
    names: [kubeadm-config]
    objects:
      - {apiVersion: v1, kind: ConfigMap, metadata: {name: kubeadm-config, namespace: kube-system}, data: {ClusterConfiguration: "apiVersion: kubeadm.k8s.io/v1beta2\nkind: ClusterConfiguration\nnetworking:\n  serviceSubnet: 10.96.0.0/16,fd00::/64\n"}}
  passes:
    objects:
      - {apiVersion: v1, kind: ConfigMap, metadata: {name: kubeadm-config, namespace: kube-system}, data: {ClusterConfiguration: "apiVersion: kubeadm.k8s.io/v1beta2\nkind: ClusterConfiguration\nnetworking:\n  serviceSubnet: 10.96.0.0/16,fd00::/108\n"}}

- step: kubeadm-subnets
  fails:
    names: [kubeadm-config]
    objects:
      - {apiVersion: v1, kind: ConfigMap, metadata: {name: kubeadm-config, namespace: kube-system}, data: {ClusterConfiguration: "apiVersion: kubeadm.k8s.io/v1beta2\nkind: ClusterConfiguration\nnetworking:\n  podSubnet: fd00:10::/64\n"}}
  passes:
    objects:
      - {apiVersion: v1, kind: ConfigMap, metadata: {name: kubeadm-config, namespace: kube-system}, data: {ClusterConfiguration: "apiVersion: kubeadm.k8s.io/v1beta2\nkind: ClusterConfiguration\nnetworking:\n  podSubnet: 10.244.0.0/16\n"}}

- step: metrics
  fails:
    names: [alerts]
    objects:
      - {apiVersion: monitoring.coreos.com/v1, kind: PrometheusRule, metadata: {name: alerts, namespace: monitoring}, spec: {groups: [{name: cluster, rules: [{alert: Trouble, expr: "scheduler_scheduling_duration_seconds_sum > 1"}]}]}}
  passes:
    objects:
      - {apiVersion: monitoring.coreos.com/v1, kind: PrometheusRule, metadata: {name: alerts, namespace: monitoring}, spec: {groups: [{name: cluster, rules: [{alert: Trouble, expr: "scheduler_e2e_scheduling_duration_seconds_sum > 1"}]}]}}

- step: insecure-port-default
  fails:
    names: [insecure-port]
    objects:
      - {apiVersion: v1, kind: ConfigMap, metadata: {name: kubeadm-config, namespace: kube-system}}
  passes:
    flags: {kube-apiserver: [--insecure-port=0]}
    objects:
      - {apiVersion: v1, kind: ConfigMap, metadata: {name: kubeadm-config, namespace: kube-system}}

- step: self-link
  fails:
    names: [app]
    podSpec: {containers: [{name: app, image: "quay.io/external_storage/cephfs-provisioner:v2.1.0-k8s1.11"}]}
  passes:
    podSpec: {containers: [{name: app, image: "k8s.gcr.io/sig-storage/csi-provisioner:v2.0.4"}]}

- step: self-link
  fails:
    names: [app]
    podSpec: {containers: [{name: app, image: "quay.io/k8scsi/csi-provisioner:v1.0.1@sha256:0a1b"}]}
  passes:
    podSpec: {containers: [{name: app, image: "quay.io/cephcsi/cephcsi:v3.2.0"}]}

- step: metrics
  fails:
    names: [alerts]
    objects:
      - {apiVersion: monitoring.coreos.com/v1, kind: PrometheusRule, metadata: {name: alerts, namespace: monitoring}, spec: {groups: [{name: cluster, rules: [{alert: Trouble, expr: "container_accelerator_duty_cycle > 90"}]}]}}
  passes:
    objects:
      - {apiVersion: monitoring.coreos.com/v1, kind: PrometheusRule, metadata: {name: alerts, namespace: monitoring}, spec: {groups: [{name: cluster, rules: [{alert: Trouble, expr: "container_memory_usage_bytes > 90"}]}]}}
