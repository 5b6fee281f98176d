release: every
items:
  - id: files-volume-plugins
    title: Files with volume plugins that went before {{to}}
    area: storage
    phase: before
    severity: blocker
    owner: workloads
    why: |
      The API server still accepts a volume whose in-tree plugin is gone, so such a manifest applies without an error.
      Its pods then stay in ContainerCreating.
    fix: Move each volume to the CSI driver of its storage.
    links: [https://kubernetes.io/docs/concepts/storage/volumes/]
    check:
      find: [{builtin: files-volume-plugins}]

  - id: gone-volume-plugins
    title: Volumes whose plugin is gone already
    area: storage
    phase: before
    severity: warning
    owner: workloads
    why: |
      A pod keeps a mount that an older kubelet made, so a volume can outlive its in-tree plugin unnoticed. Once a drain
      moves the pod, it stays in ContainerCreating.
    fix: Before you drain, install the driver that takes each volume over, or move the volume to one. Delete what nothing needs.
    links: [https://kubernetes.io/docs/concepts/storage/volumes/]
    check:
      find: [{builtin: gone-volume-plugins}]
