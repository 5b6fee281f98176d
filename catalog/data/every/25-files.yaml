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
