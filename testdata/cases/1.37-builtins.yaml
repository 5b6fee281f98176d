- step: selinux-mounts
  fails:
    names: [shop/data, "Deployment shop/app (level s0:c1,c2)", "Pod shop/reader (level s0:c3,c4)"]
    podSpec: &labelled
      securityContext: {seLinuxOptions: {level: "s0:c1,c2"}}
      volumes: &volumes [{name: data, persistentVolumeClaim: {claimName: data}}]
    objects:
      - &reader {apiVersion: v1, kind: Pod, metadata: {name: reader, namespace: shop},
        spec: {volumes: *volumes, containers: [{name: main, volumeMounts: [{name: data}], securityContext: {seLinuxOptions: {level: "s0:c3,c4"}}}]}}
      - &volume {apiVersion: v1, kind: PersistentVolume, metadata: {name: pv}, spec: {csi: {driver: block.csi.invalid}, claimRef: {namespace: shop, name: data}}}
      - {apiVersion: storage.k8s.io/v1, kind: CSIDriver, metadata: {name: block.csi.invalid}, spec: {seLinuxMount: true}}
  passes:
    podSpec: *labelled
    objects: [*reader, *volume, {apiVersion: storage.k8s.io/v1, kind: CSIDriver, metadata: {name: block.csi.invalid}, spec: {seLinuxMount: false}}]

- step: selinux-mounts
  fails:
    names: [Pod shop/backup (privileged)]
    podSpec: *labelled
    objects:
      - &backup {apiVersion: v1, kind: Pod, metadata: {name: backup, namespace: shop},
        spec: {volumes: *volumes, containers: [{name: main, volumeMounts: [{name: data}], securityContext: {privileged: true}}]}}
  passes:
    podSpec: {securityContext: {seLinuxChangePolicy: Recursive, seLinuxOptions: {level: "s0:c1,c2"}}, volumes: *volumes}
    objects: [*backup]
