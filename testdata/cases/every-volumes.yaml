- step: gone-volume-plugins
  fails:
    names: [archive, stopped working in 1.26]
    objects: &gluster
      - {apiVersion: v1, kind: PersistentVolume, metadata: {name: archive}, spec: {glusterfs: {endpoints: e, path: p}}}
  # That release's own step reports it.
  passes: {hop: "1.26", objects: *gluster}

- step: gone-volume-plugins
  fails:
    hop: "1.24"
    names: [ledger, disk.csi.azure.com]
    objects:
      - &disk {apiVersion: v1, kind: PersistentVolume, metadata: {name: ledger}, spec: {azureDisk: {diskName: d}}}
  passes:
    hop: "1.24"
    objects: [*disk, {apiVersion: storage.k8s.io/v1, kind: CSIDriver, metadata: {name: disk.csi.azure.com}}]

# The gate puts the migration off until it is locked.
- step: gone-volume-plugins
  fails:
    hop: "1.26"
    names: [ledger]
    objects: [*disk]
    flags: &gate-off {kube-controller-manager: [--feature-gates=CSIMigrationAzureDisk=false]}
    config: &gate-off-on-nodes {kubelet: {featureGates: {CSIMigrationAzureDisk: false}}}
  passes: {hop: "1.24", objects: [*disk], flags: *gate-off, config: *gate-off-on-nodes}
