- step: cri-v1
  fails:
    names: [worker-1]
    node: {status: {nodeInfo: {containerRuntimeVersion: 'containerd://1.5.9'}}}
  passes:
    node: {status: {nodeInfo: {containerRuntimeVersion: 'containerd://1.6.0'}}}

- step: cri-dockerd-v1
  fails:
    names: [worker-1]
    node: {status: {nodeInfo: {containerRuntimeVersion: 'docker://20.10.21'}}}
  passes:
    node: {status: {nodeInfo: {containerRuntimeVersion: 'cri-o://1.25.1'}}}

- step: glusterfs-volumes
  fails:
    names: [old-glusterfs]
    objects:
      - apiVersion: v1
        kind: PersistentVolume
        metadata: {name: old-glusterfs}
        spec: {glusterfs: {endpoints: gluster, path: data}}
  passes:
    objects:
      - apiVersion: v1
        kind: PersistentVolume
        metadata: {name: new-volume}
        spec: {csi: {driver: disk.csi.example, volumeHandle: data}}

- step: openstack-provider
  fails:
    names: [openstack]
    flags: {kube-controller-manager: [--cloud-provider=openstack]}
  passes:
    flags: {kube-controller-manager: [--cloud-provider=external]}

- step: cinder-volumes
  fails:
    names: [old-cinder]
    objects:
      - {apiVersion: v1, kind: PersistentVolume, metadata: {name: old-cinder}, spec: {cinder: {volumeID: data}}}
  passes:
    objects:
      - {apiVersion: v1, kind: PersistentVolume, metadata: {name: old-cinder}, spec: {cinder: {volumeID: data}}}
      - {apiVersion: storage.k8s.io/v1, kind: CSIDriver, metadata: {name: cinder.csi.openstack.org}, spec: {}}

- step: vsphere-migration-locked
  fails:
    names: [old-vspherevolume]
    flags: {kube-controller-manager: [--feature-gates=CSIMigrationvSphere=false]}
    objects:
      - apiVersion: v1
        kind: PersistentVolume
        metadata: {name: old-vspherevolume}
        spec: {vsphereVolume: {volumePath: data.vmdk}}
  passes:
    flags: {kube-controller-manager: [--feature-gates=CSIMigrationvSphere=false]}
    objects:
      - apiVersion: v1
        kind: PersistentVolume
        metadata: {name: old-vspherevolume}
        spec: {vsphereVolume: {volumePath: data.vmdk}}
      - {apiVersion: storage.k8s.io/v1, kind: CSIDriver, metadata: {name: csi.vsphere.vmware.com}, spec: {}}

- step: vsphere-migration-locked
  fails:
    names: [old-vspherevolume]
    config: {kubelet: {featureGates: {CSIMigrationvSphere: false}}}
    objects: &in-tree-vsphere
      - {apiVersion: v1, kind: PersistentVolume, metadata: {name: old-vspherevolume}, spec: {vsphereVolume: {volumePath: data.vmdk}}}
  passes:
    objects: *in-tree-vsphere

- step: userspace-proxy
  fails:
    names: [userspace]
    config: {kube-proxy: {mode: userspace}}
  passes:
    config: {kube-proxy: {mode: iptables}}

- step: ipvs-fallback
  fails:
    names: [ipvs]
    config: {kube-proxy: {mode: ipvs}}
  passes:
    config: {kube-proxy: {mode: iptables}}

- step: lifecycle-http-hooks
  fails:
    names: [app]
    podSpec: {containers: [{name: main, image: 'registry.example/app:1.4', lifecycle: {preStop: {httpGet: {port: 8443, scheme: HTTPS}}}}]}
  passes:
    podSpec: {containers: [{name: main, image: 'registry.example/app:1.4', lifecycle: {preStop: {httpGet: {port: 8080, scheme: HTTP}}}, livenessProbe: {httpGet: {port: 8443, scheme: HTTPS}}}]}

- step: kubeadm-kubelet-config-gate
  fails:
    names: [UnversionedKubeletConfigMap]
    config: {kubeadm: {featureGates: {UnversionedKubeletConfigMap: true}}}
  passes:
    config: {kubeadm: {featureGates: {PublicKeysECDSA: true}}}

- step: renamed-metrics
  fails:
    names: [platform-alerts]
    objects:
      - apiVersion: monitoring.coreos.com/v1
        kind: PrometheusRule
        metadata: {name: platform-alerts, namespace: monitoring}
        spec: {groups: [{name: platform, rules: [{alert: Watch, expr: sum(etcd_db_total_size_in_bytes) > 0}]}]}
  passes:
    objects:
      - apiVersion: monitoring.coreos.com/v1
        kind: PrometheusRule
        metadata: {name: platform-alerts, namespace: monitoring}
        spec: {groups: [{name: platform, rules: [{alert: Watch, expr: sum(etcd_mvcc_db_total_size_in_bytes) > 0}]}]}

- step: invalid-selector-values
  fails:
    names: [app]
    podSpec: {affinity: {podAntiAffinity: {preferredDuringSchedulingIgnoredDuringExecution: [{weight: 1, podAffinityTerm: {labelSelector: {matchExpressions: [{key: app, operator: In, values: ['web-*']}]}}}]}}, containers: [{name: main, image: 'registry.example/app:1.4'}]}
  passes:
    podSpec: {affinity: {podAntiAffinity: {preferredDuringSchedulingIgnoredDuringExecution: [{weight: 1, podAffinityTerm: {labelSelector: {matchExpressions: [{key: app, operator: In, values: [web-1, '']}]}}}]}}, containers: [{name: main, image: 'registry.example/app:1.4'}]}

- step: invalid-selector-values
  fails:
    names: [front]
    objects:
      - {apiVersion: policy/v1, kind: PodDisruptionBudget, metadata: {name: front, namespace: shop},
        spec: {selector: {matchExpressions: [{key: app, operator: In, values: [shop front]}]}}}
  passes:
    objects:
      - {apiVersion: networking.k8s.io/v1, kind: NetworkPolicy, metadata: {name: front, namespace: shop},
        spec: {podSelector: {matchExpressions: [{key: app, operator: In, values: [shop_front.v2]}, {key: tier, operator: Exists}]}}}

- step: renamed-metrics
  fails:
    names: [job_controller_job_sync_total]
    objects:
      - {apiVersion: monitoring.coreos.com/v1, kind: PrometheusRule, metadata: {name: alerts, namespace: shop},
         spec: {groups: [{name: g, rules: [{alert: Rising, expr: job_controller_job_sync_total > 0}]}]}}
  passes:
    objects:
      - {apiVersion: monitoring.coreos.com/v1, kind: PrometheusRule, metadata: {name: alerts, namespace: shop},
         spec: {groups: [{name: g, rules: [{alert: Rising, expr: job_controller_job_syncs_total > 0}]}]}}

- step: invalid-selector-values
  fails:
    names: [from-teams]
    objects:
      - apiVersion: networking.k8s.io/v1
        kind: NetworkPolicy
        metadata: {name: from-teams, namespace: shop}
        spec: {podSelector: {}, ingress: [{from: [{namespaceSelector: {matchExpressions: [{key: team, operator: In, values: ['team-*']}]}}]}]}
  passes:
    objects:
      - apiVersion: networking.k8s.io/v1
        kind: NetworkPolicy
        metadata: {name: from-teams, namespace: shop}
        spec: {podSelector: {}, ingress: [{from: [{namespaceSelector: {matchExpressions: [{key: team, operator: In, values: ['team-a']}]}}]}]}

- step: invalid-selector-values
  fails:
    names: [team-policy]
    objects:
      - apiVersion: admissionregistration.k8s.io/v1
        kind: ValidatingWebhookConfiguration
        metadata: {name: team-policy}
        webhooks: [{name: policy.example.com, objectSelector: {matchExpressions: [{key: team, operator: NotIn, values: ['team-*']}]}}]
  passes:
    objects:
      - apiVersion: admissionregistration.k8s.io/v1
        kind: ValidatingWebhookConfiguration
        metadata: {name: team-policy}
        webhooks: [{name: policy.example.com, objectSelector: {matchExpressions: [{key: team, operator: NotIn, values: ['team-a']}]}}]

- step: invalid-selector-values
  fails:
    names: [app]
    podSpec: {affinity: {podAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{topologyKey: zone, namespaceSelector: {matchExpressions: [{key: team, operator: In, values: ['team-*']}]}}]}}, containers: [{name: main, image: 'registry.example/app:1.4'}]}
  passes:
    podSpec: {affinity: {podAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{topologyKey: zone, namespaceSelector: {matchExpressions: [{key: team, operator: In, values: ['team-a']}]}}]}}, containers: [{name: main, image: 'registry.example/app:1.4'}]}

- step: retroactive-default-class
  fails:
    names: [archive]
    objects:
      - {apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: archive, namespace: shop}, spec: {}, status: {phase: Pending}}
  passes:
    objects:
      - {apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: archive, namespace: shop}, spec: {storageClassName: ""}, status: {phase: Pending}}

- step: overlapping-autoscalers
  fails:
    names: [by-cpu, by-queue]
    objects:
      - {apiVersion: autoscaling/v2, kind: HorizontalPodAutoscaler, metadata: {name: by-cpu, namespace: shop}, spec: {scaleTargetRef: {kind: Deployment, name: web}}}
      - {apiVersion: autoscaling/v2, kind: HorizontalPodAutoscaler, metadata: {name: by-queue, namespace: shop}, spec: {scaleTargetRef: {kind: Deployment, name: web}}}
  passes:
    objects:
      - {apiVersion: autoscaling/v2, kind: HorizontalPodAutoscaler, metadata: {name: by-cpu, namespace: shop}, spec: {scaleTargetRef: {kind: Deployment, name: web}}}
      - {apiVersion: autoscaling/v2, kind: HorizontalPodAutoscaler, metadata: {name: by-queue, namespace: staging}, spec: {scaleTargetRef: {kind: Deployment, name: web}}}
      - {apiVersion: autoscaling/v2, kind: HorizontalPodAutoscaler, metadata: {name: by-disk, namespace: shop}, spec: {scaleTargetRef: {kind: StatefulSet, name: web}}}
