- step: force-detach
  fails:
    names: ["CSIDriver block.csi.invalid | has 2 single-writer volumes attached to 2 nodes, for Deployment shop/app",
      "VolumeAttachment csi-a | holds pv-a on worker-1, which is not ready; claimed by shop/data",
      kubectl taint node worker-1 node.kubernetes.io/out-of-service, kubectl delete volumeattachment csi-b]
    spares: [files.csi.invalid]
    node: {status: {conditions: [{type: Ready, status: Unknown}]}}
    podSpec: {volumes: [{name: data, persistentVolumeClaim: {claimName: data}}]}
    objects:
      - {apiVersion: v1, kind: PersistentVolume, metadata: {name: pv-a}, spec: {accessModes: [ReadWriteOnce], claimRef: {namespace: shop, name: data}}}
      - {apiVersion: v1, kind: PersistentVolume, metadata: {name: pv-b}, spec: {accessModes: [ReadWriteOncePod]}}
      - &shared {apiVersion: v1, kind: PersistentVolume, metadata: {name: pv-c}, spec: {accessModes: [ReadWriteOnce, ReadWriteMany]}}
      - {apiVersion: storage.k8s.io/v1, kind: VolumeAttachment, metadata: {name: csi-a}, status: {attached: true},
        spec: {attacher: block.csi.invalid, nodeName: worker-1, source: {persistentVolumeName: pv-a}}}
      - {apiVersion: storage.k8s.io/v1, kind: VolumeAttachment, metadata: {name: csi-b}, status: {attached: true},
        spec: {attacher: block.csi.invalid, nodeName: gone, source: {persistentVolumeName: pv-b}}}
      - &sharedAttachment {apiVersion: storage.k8s.io/v1, kind: VolumeAttachment, metadata: {name: csi-c}, status: {attached: true},
        spec: {attacher: files.csi.invalid, nodeName: worker-2, source: {persistentVolumeName: pv-c}}}
  passes:
    objects: [*shared, *sharedAttachment]

- step: force-detach
  fails:
    names: ["VolumePlugin kubernetes.io/iscsi | has 1 single-writer volume attached to 1 node, for Deployment shop/app"]
    podSpec: {volumes: [{name: data, persistentVolumeClaim: {claimName: data}}]}
    node: &iscsi {status: {volumesAttached: [{name: "kubernetes.io/iscsi/127.0.0.9:3260:iqn.2020-01.invalid:a:0"}]}}
    objects:
      - {apiVersion: v1, kind: PersistentVolume, metadata: {name: lun}, spec: {accessModes: [ReadWriteOnce], claimRef: {namespace: shop, name: data},
        iscsi: {targetPortal: "127.0.0.9:3260", iqn: "iqn.2020-01.invalid:a", lun: 0}}}
  passes:
    node: *iscsi
    objects:
      - {apiVersion: v1, kind: PersistentVolume, metadata: {name: lun}, spec: {accessModes: [ReadOnlyMany],
        iscsi: {targetPortal: "127.0.0.9:3260", iqn: "iqn.2020-01.invalid:a", lun: 0}}}

- step: volume-mode-conversion
  fails:
    names: [shop/restored, restores the Block snapshot shop/nightly as Filesystem, volumesnapshotcontent content-1]
    objects:
      - &restored {apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: restored, namespace: shop},
        spec: {dataSource: {apiGroup: snapshot.storage.k8s.io, kind: VolumeSnapshot, name: nightly}}}
      - &snapshot {apiVersion: snapshot.storage.k8s.io/v1, kind: VolumeSnapshot, metadata: {name: nightly, namespace: shop},
        spec: {source: {persistentVolumeClaimName: data}}, status: {boundVolumeSnapshotContentName: content-1}}
      - {apiVersion: snapshot.storage.k8s.io/v1, kind: VolumeSnapshotContent, metadata: {name: content-1}, spec: {sourceVolumeMode: Block}}
  passes:
    objects:
      - *restored
      - *snapshot
      - {apiVersion: snapshot.storage.k8s.io/v1, kind: VolumeSnapshotContent, spec: {sourceVolumeMode: Block},
        metadata: {name: content-1, annotations: {snapshot.storage.kubernetes.io/allow-volume-mode-change: "true"}}}

- step: volume-mode-conversion
  fails:
    names: [shop/restored]
    objects: [*restored, *snapshot, {apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: data, namespace: shop}, spec: {volumeMode: Block}}]
  passes:
    objects: [*restored, *snapshot, {apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: data, namespace: shop}, spec: {}}]
