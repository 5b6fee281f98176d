- step: pod-security-policy
  fails:
    names: [restricted]
    objects:
      - {apiVersion: policy/v1beta1, kind: PodSecurityPolicy, metadata: {name: restricted}, spec: {privileged: false}}
  passes:
    objects:
      - apiVersion: policy/v1beta1
        kind: PodSecurityPolicy
        metadata: {name: eks.privileged}
        spec: {privileged: true}

- step: removed-volume-plugins
  fails:
    names: [old-flocker]
    objects:
      - {apiVersion: v1, kind: PersistentVolume, metadata: {name: old-flocker}, spec: {flocker: {datasetName: data}}}
  passes:
    objects:
      - apiVersion: v1
        kind: PersistentVolume
        metadata: {name: new-volume}
        spec: {csi: {driver: disk.csi.example, volumeHandle: data}}

- step: removed-volume-plugins
  fails:
    names: [old-quobyte]
    objects:
      - apiVersion: v1
        kind: PersistentVolume
        metadata: {name: old-quobyte}
        spec: {quobyte: {registry: '127.0.0.1:7861', volume: data}}
  passes:
    objects:
      - apiVersion: v1
        kind: PersistentVolume
        metadata: {name: new-volume}
        spec: {csi: {driver: disk.csi.example, volumeHandle: data}}

- step: removed-volume-plugins
  fails:
    names: [old-storageos]
    objects:
      - apiVersion: v1
        kind: PersistentVolume
        metadata: {name: old-storageos}
        spec: {storageos: {volumeName: data}}
  passes:
    objects:
      - apiVersion: v1
        kind: PersistentVolume
        metadata: {name: new-volume}
        spec: {csi: {driver: disk.csi.example, volumeHandle: data}}

- step: csi-migration-locked
  fails:
    names: [old-awselasticblockstore]
    objects:
      - apiVersion: v1
        kind: PersistentVolume
        metadata: {name: old-awselasticblockstore}
        spec: {awsElasticBlockStore: {volumeID: vol-0a1b}}
  passes:
    objects:
      - apiVersion: v1
        kind: PersistentVolume
        metadata: {name: old-awselasticblockstore}
        spec: {awsElasticBlockStore: {volumeID: vol-0a1b}}
      - {apiVersion: storage.k8s.io/v1, kind: CSIDriver, metadata: {name: ebs.csi.aws.com}, spec: {}}

- step: csi-migration-locked
  fails:
    names: [old-gcepersistentdisk]
    objects:
      - apiVersion: v1
        kind: PersistentVolume
        metadata: {name: old-gcepersistentdisk}
        spec: {gcePersistentDisk: {pdName: data}}
  passes:
    objects:
      - apiVersion: v1
        kind: PersistentVolume
        metadata: {name: old-gcepersistentdisk}
        spec: {gcePersistentDisk: {pdName: data}}
      - {apiVersion: storage.k8s.io/v1, kind: CSIDriver, metadata: {name: pd.csi.storage.gke.io}, spec: {}}

- step: csi-migration-locked
  fails:
    names: [old-azuredisk]
    objects:
      - apiVersion: v1
        kind: PersistentVolume
        metadata: {name: old-azuredisk}
        spec: {azureDisk: {diskName: data, diskURI: /disks/data}}
  passes:
    objects:
      - apiVersion: v1
        kind: PersistentVolume
        metadata: {name: old-azuredisk}
        spec: {azureDisk: {diskName: data, diskURI: /disks/data}}
      - {apiVersion: storage.k8s.io/v1, kind: CSIDriver, metadata: {name: disk.csi.azure.com}, spec: {}}

- step: vsphere-csi-migration
  fails:
    names: [old-vspherevolume]
    objects:
      - apiVersion: v1
        kind: PersistentVolume
        metadata: {name: old-vspherevolume}
        spec: {vsphereVolume: {volumePath: data.vmdk}}
  passes:
    objects:
      - apiVersion: v1
        kind: PersistentVolume
        metadata: {name: old-vspherevolume}
        spec: {vsphereVolume: {volumePath: data.vmdk}}
      - {apiVersion: storage.k8s.io/v1, kind: CSIDriver, metadata: {name: csi.vsphere.vmware.com}, spec: {}}

- step: glusterfs-deprecated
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

- step: legacy-registry
  fails:
    names: [app]
    podSpec: {initContainers: [{name: wait, image: 'k8s.gcr.io/pause:3.6'}], containers: [{name: main, image: 'registry.example/app:1.4'}]}
  passes:
    podSpec: {containers: [{name: main, image: 'registry.k8s.io/pause:3.6'}]}
    objects:
      - apiVersion: apps/v1
        kind: Deployment
        metadata: {name: coredns, namespace: kube-system}
        spec: {template: {spec: {containers: [{name: coredns, image: 'k8s.gcr.io/coredns/coredns:v1.8.6'}]}}}

- step: master-taint
  fails:
    names: [worker-1]
    node: {spec: {taints: [{key: node-role.kubernetes.io/master, effect: NoSchedule}]}}
  passes:
    node: {spec: {taints: [{key: node-role.kubernetes.io/master, effect: NoSchedule}, {key: node-role.kubernetes.io/control-plane, effect: NoSchedule}]}}

- step: kubeadm-kubelet-config
  fails:
    names: [UnversionedKubeletConfigMap]
    config: {kubeadm: {featureGates: {UnversionedKubeletConfigMap: false}}}
  passes:
    config: {kubeadm: {featureGates: {UnversionedKubeletConfigMap: true}}}

- step: seccomp-annotations
  fails:
    names: [app]
    podSpec: {containers: [{name: main, image: 'registry.example/app:1.4'}]}
    podMetadata: {annotations: {seccomp.security.alpha.kubernetes.io/pod: runtime/default}}
  passes:
    podSpec: {securityContext: {seccompProfile: {type: RuntimeDefault}}, containers: [{name: main, image: 'registry.example/app:1.4'}]}
    podMetadata: {annotations: {seccomp.security.alpha.kubernetes.io/pod: runtime/default}}

- step: seccomp-annotations
  fails:
    names: [app]
    podSpec: {containers: [{name: main, image: 'registry.example/app:1.4'}]}
    podMetadata: {annotations: {container.seccomp.security.alpha.kubernetes.io/main: runtime/default}}
  passes:
    podSpec: {containers: [{name: main, image: 'registry.example/app:1.4', securityContext: {seccompProfile: {type: RuntimeDefault}}}]}
    podMetadata: {annotations: {container.seccomp.security.alpha.kubernetes.io/main: runtime/default}}

- step: cgroup-v2-runtimes
  fails:
    names: [app]
    podSpec: {containers: [{name: main, image: 'registry.example/app:1.4', env: [{name: JAVA_OPTS, value: -server}]}]}
  passes:
    podSpec: {containers: [{name: main, image: 'registry.example/javascript-shop:2', env: [{name: JAVASCRIPT_MODE, value: strict}]}]}

- step: removed-metrics
  fails:
    names: [platform-alerts]
    objects:
      - apiVersion: monitoring.coreos.com/v1
        kind: PrometheusRule
        metadata: {name: platform-alerts, namespace: monitoring}
        spec: {groups: [{name: platform, rules: [{alert: Watch, expr: sum(apiserver_dropped_requests_total) > 0}]}]}
  passes:
    objects:
      - apiVersion: monitoring.coreos.com/v1
        kind: PrometheusRule
        metadata: {name: platform-alerts, namespace: monitoring}
        spec: {groups: [{name: platform, rules: [{alert: Watch, expr: sum(apiserver_request_total) > 0}]}]}

- step: removed-metrics
  fails:
    names: [platform-alerts]
    objects:
      - apiVersion: monitoring.coreos.com/v1
        kind: PrometheusRule
        metadata: {name: platform-alerts, namespace: monitoring}
        spec: {groups: [{name: platform, rules: [{alert: Watch, expr: sum(apiserver_flowcontrol_priority_level_seat_count_samples_sum) > 0}]}]}
  passes:
    objects:
      - apiVersion: monitoring.coreos.com/v1
        kind: PrometheusRule
        metadata: {name: platform-alerts, namespace: monitoring}
        spec: {groups: [{name: platform, rules: [{alert: Watch, expr: sum(apiserver_flowcontrol_priority_level_seat_utilization_sum) > 0}]}]}

- step: default-logs-container
  fails:
    names: [app]
    podSpec: {containers: [{name: main, image: 'registry.example/app:1.4'}]}
    podMetadata: {annotations: {kubectl.kubernetes.io/default-logs-container: main}}
  passes:
    podSpec: {containers: [{name: main, image: 'registry.example/app:1.4'}]}
    podMetadata: {annotations: {kubectl.kubernetes.io/default-logs-container: main, kubectl.kubernetes.io/default-container: main}}
