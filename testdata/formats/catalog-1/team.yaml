release: 1.30
items:
  - id: team-owner-label
    title: Every Deployment names its owner
    area: apps
    phase: before
    severity: blocker
    owner: workloads
    why: The on-call engineer must know whom to wake when a drain goes wrong.
    fix: Add the label `owner`.
    links: [https://wiki.example/upgrades]
    commands:
      - {note: List them, run: "kubectl get deployments -A -l '!owner'"}
    check:
      find:
        - objects:
            resources: [deployments.apps]
            where: "!has(object.metadata.labels) || !('owner' in object.metadata.labels)"
            detail: has {{ object.spec.replicas }} replicas and no owner
---
release: every
items:
  - id: team-window
    title: Choose the window for {{to}}
    area: cluster
    phase: before
    severity: warning
    owner: workloads
    why: Drains slow the shop down.
    fix: Agree on a window with the shop's team.
    options:
      - {id: night, title: At night}
      - {id: weekend, title: At the weekend}
