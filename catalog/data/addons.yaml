# What each add-on's project says of Kubernetes versions. docs/readiness.md describes the format.
addons:
  - name: cert-manager
    images: [cert-manager-controller, jetstack/cert-manager-controller]
    advice: Upgrade one minor at a time.
    knownUpTo: "1.36"
    link: https://github.com/cert-manager/website/blob/776e5dba5651/content/docs/releases/README.md
    releases:
      - {version: "1.0", min: "1.11", max: "1.21", basis: supported}
      - {version: "1.1", min: "1.11", max: "1.21", basis: supported}
      - {version: "1.2", min: "1.16", max: "1.21", basis: supported}
      - {version: "1.3", min: "1.16", max: "1.21", basis: supported}
      - {version: "1.4", min: "1.16", max: "1.21", basis: supported}
      - {version: "1.5", min: "1.16", max: "1.22", basis: supported}
      - {version: "1.6", min: "1.17", max: "1.22", basis: supported}
      - {version: "1.7", min: "1.18", max: "1.23", basis: supported}
      - {version: "1.8", min: "1.19", max: "1.24", basis: supported}
      - {version: "1.9", min: "1.20", max: "1.24", basis: supported}
      - {version: "1.10", min: "1.20", max: "1.26", basis: supported}
      - {version: "1.11", min: "1.21", max: "1.27", basis: supported}
      - {version: "1.12", min: "1.22", max: "1.32", basis: supported}
      - {version: "1.13", min: "1.21", max: "1.27", basis: supported}
      - {version: "1.14", min: "1.24", max: "1.31", basis: supported}
      - {version: "1.15", min: "1.25", max: "1.32", basis: supported}
      - {version: "1.16", min: "1.25", max: "1.32", basis: supported}
      - {version: "1.17", min: "1.29", max: "1.33", basis: supported}
      - {version: "1.18", min: "1.29", max: "1.33", basis: supported}
      - {version: "1.19", min: "1.31", max: "1.35", basis: supported}
      - {version: "1.20", min: "1.32", max: "1.35", basis: supported}
      - {version: "1.21", min: "1.33", max: "1.36", basis: supported}
  - name: ingress-nginx
    images: [ingress-nginx/controller, ingress-nginx/controller-chroot, rancher/nginx-ingress-controller]
    retired: The project was retired in March 2026, and gets no security fixes. Its last release, 1.15.1, was tested up to Kubernetes 1.35.
    link: https://github.com/kubernetes/ingress-nginx/blob/dbb11b92ddb7/README.md
    releases:
      - {version: "1.0", min: "1.19", max: "1.22", basis: tested}
      - {version: "1.1", min: "1.19", max: "1.22", basis: tested}
      - {version: "1.1.1", min: "1.19", max: "1.23", basis: tested}
      - {version: "1.2", min: "1.19", max: "1.23", basis: tested}
      - {version: "1.3", min: "1.20", max: "1.24", basis: tested}
      - {version: "1.4", min: "1.22", max: "1.25", basis: tested}
      - {version: "1.5", min: "1.23", max: "1.25", basis: tested}
      - {version: "1.6", min: "1.23", max: "1.26", basis: tested}
      - {version: "1.7", min: "1.24", max: "1.27", basis: tested}
      - {version: "1.8", min: "1.24", max: "1.27", basis: tested}
      - {version: "1.9", min: "1.25", max: "1.28", basis: tested}
      - {version: "1.9.6", min: "1.25", max: "1.29", basis: tested}
      - {version: "1.10", min: "1.26", max: "1.29", basis: tested}
      - {version: "1.10.1", min: "1.26", max: "1.30", basis: tested}
      - {version: "1.11", min: "1.26", max: "1.30", basis: tested}
      - {version: "1.12", min: "1.28", max: "1.32", basis: tested}
      - {version: "1.13", min: "1.29", max: "1.33", basis: tested}
      - {version: "1.14", min: "1.30", max: "1.34", basis: tested}
      - {version: "1.15", min: "1.31", max: "1.35", basis: tested}
  # A maintained project, not the retired ingress-nginx. The ranges are from pluralsh/console.
  - name: f5-nginx-ingress
    images: [nginx/nginx-ingress]
    knownUpTo: "1.36"
    link: https://github.com/pluralsh/console/blob/efb9df9b8367/static/compatibilities/nginx-ingress-controller.yaml
    releases:
      - {version: "3.4", min: "1.23", max: "1.29", basis: supported}
      - {version: "3.5", min: "1.23", max: "1.30", basis: supported}
      - {version: "3.6", min: "1.25", max: "1.31", basis: supported}
      - {version: "3.7", min: "1.25", max: "1.31", basis: supported}
      - {version: "4.0", min: "1.25", max: "1.32", basis: supported}
      - {version: "5.0", min: "1.25", max: "1.32", basis: supported}
      - {version: "5.1", min: "1.25", max: "1.33", basis: supported}
      - {version: "5.2", min: "1.27", max: "1.34", basis: supported}
      - {version: "5.3", min: "1.27", max: "1.35", basis: supported}
      - {version: "5.4", min: "1.28", max: "1.35", basis: supported}
      - {version: "5.5", min: "1.29", max: "1.36", basis: supported}
  # 1.10 to 1.17 are from aggregators, and 1.19 from a user's pull request.
  - name: cilium
    images: [cilium/cilium]
    knownUpTo: "1.36"
    link: https://docs.cilium.io/en/stable/network/kubernetes/compatibility/
    releases:
      - {version: "1.10", min: "1.16", max: "1.21", basis: tested}
      - {version: "1.11", min: "1.16", max: "1.23", basis: tested}
      - {version: "1.12", min: "1.16", max: "1.24", basis: tested}
      - {version: "1.13", min: "1.16", max: "1.26", basis: tested}
      - {version: "1.14", min: "1.19", max: "1.27", basis: tested}
      - {version: "1.15", min: "1.26", max: "1.29", basis: tested}
      - {version: "1.16", min: "1.27", max: "1.30", basis: tested}
      - {version: "1.17", min: "1.29", max: "1.32", basis: tested}
      - {version: "1.18", min: "1.30", max: "1.33", basis: tested}
      - {version: "1.19", min: "1.31", max: "1.34", basis: tested}
      - {version: "1.20", min: "1.33", max: "1.36", basis: tested}
  - name: calico
    images: [calico/node, rancher/hardened-calico]
    knownUpTo: "1.37"
    link: https://github.com/tigera/docs/blob/478cfc6ea26d/calico_versioned_docs/version-3.33/_includes/partials/_system-requirements.mdx
    releases:
      - {version: "3.24", min: "1.22", max: "1.25", basis: tested}
      - {version: "3.25", min: "1.23", max: "1.28", basis: tested}
      - {version: "3.26", min: "1.24", max: "1.28", basis: tested}
      - {version: "3.27", min: "1.27", max: "1.29", basis: tested}
      - {version: "3.28", min: "1.27", max: "1.30", basis: tested}
      - {version: "3.29", min: "1.29", max: "1.32", basis: tested}
      - {version: "3.30", min: "1.31", max: "1.35", basis: tested}
      - {version: "3.31", min: "1.32", max: "1.35", basis: tested}
      - {version: "3.32", min: "1.34", max: "1.36", basis: tested}
      - {version: "3.33", min: "1.35", max: "1.37", basis: tested}
  # 1.10 to 1.12 and 1.23 to 1.30 are from aggregators.
  - name: istio
    images: [istio/pilot, istio-release/pilot]
    knownUpTo: "1.36"
    link: https://github.com/istio/istio.io/blob/401f5ca2a0ed/content/en/news/releases/1.31.x/announcing-1.31/_index.md
    releases:
      - {version: "1.10", min: "1.18", max: "1.21", basis: supported}
      - {version: "1.11", min: "1.18", max: "1.22", basis: supported}
      - {version: "1.12", min: "1.19", max: "1.22", basis: supported}
      - {version: "1.13", min: "1.20", max: "1.23", basis: supported}
      - {version: "1.14", min: "1.21", max: "1.24", basis: supported}
      - {version: "1.15", min: "1.22", max: "1.25", basis: supported}
      - {version: "1.16", min: "1.22", max: "1.25", basis: supported}
      - {version: "1.17", min: "1.23", max: "1.26", basis: supported}
      - {version: "1.18", min: "1.24", max: "1.27", basis: supported}
      - {version: "1.19", min: "1.25", max: "1.28", basis: supported}
      - {version: "1.20", min: "1.25", max: "1.29", basis: supported}
      - {version: "1.21", min: "1.26", max: "1.29", basis: supported}
      - {version: "1.22", min: "1.27", max: "1.30", basis: supported}
      - {version: "1.23", min: "1.27", max: "1.30", basis: supported}
      - {version: "1.24", min: "1.28", max: "1.31", basis: supported}
      - {version: "1.25", min: "1.29", max: "1.32", basis: supported}
      - {version: "1.26", min: "1.29", max: "1.33", basis: supported}
      - {version: "1.27", min: "1.29", max: "1.33", basis: supported}
      - {version: "1.28", min: "1.30", max: "1.34", basis: supported}
      - {version: "1.29", min: "1.31", max: "1.35", basis: supported}
      - {version: "1.30", min: "1.32", max: "1.36", basis: supported}
      - {version: "1.31", min: "1.32", max: "1.36", basis: supported}
  - name: coredns
    images: [coredns, rancher/hardened-coredns, coredns/coredns]
    link: https://github.com/kubernetes/sig-release/blob/e8dfc80571dc/releases/release-1.37/release-notes/release-notes-draft.md
    releases:
      - {version: "1.8.4", min: "1.22", max: "1.22", basis: shipped}
      - {version: "1.8.6", min: "1.23", max: "1.24", basis: shipped}
      - {version: "1.9.3", min: "1.25", max: "1.26", basis: shipped}
      - {version: "1.10.1", min: "1.27", max: "1.28", basis: shipped}
      - {version: "1.11.1", min: "1.29", max: "1.30", basis: shipped}
      - {version: "1.11.3", min: "1.31", max: "1.32", basis: shipped}
      - {version: "1.12.0", min: "1.33", max: "1.33", basis: shipped}
      - {version: "1.12.1", min: "1.34", max: "1.34", basis: shipped}
      - {version: "1.14.2", min: "1.36", max: "1.36", basis: shipped}
      - {version: "1.14.6", min: "1.37", max: "1.37", basis: shipped}
  - name: metrics-server
    images: [metrics-server, rancher/hardened-k8s-metrics-server, rancher/mirrored-metrics-server, metrics-server/metrics-server]
    link: https://github.com/kubernetes-sigs/metrics-server/blob/5ed5d3a2cf94/README.md
    releases:
      - {version: "0.3", min: "1.8", max: "1.21", basis: supported}
      - {version: "0.4", min: "1.8", basis: minimum-only}
      - {version: "0.5", min: "1.8", basis: minimum-only}
      - {version: "0.6", min: "1.25", basis: minimum-only}
      - {version: "0.7", min: "1.27", basis: minimum-only}
      - {version: "0.8", min: "1.31", basis: minimum-only}
      - {version: "0.9", min: "1.34", basis: minimum-only}
  - name: kube-state-metrics
    images: [kube-state-metrics, kube-state-metrics/kube-state-metrics]
    link: https://github.com/kubernetes/kube-state-metrics/blob/c92fe0c5ce02/README.md
    releases:
      - {version: "2.6", min: "1.24", max: "1.24", basis: built-against}
      - {version: "2.7", min: "1.25", max: "1.25", basis: built-against}
      - {version: "2.8", min: "1.26", max: "1.26", basis: built-against}
      - {version: "2.9", min: "1.26", max: "1.26", basis: built-against}
      - {version: "2.10", min: "1.27", max: "1.27", basis: built-against}
      - {version: "2.11", min: "1.28", max: "1.28", basis: built-against}
      - {version: "2.12", min: "1.29", max: "1.29", basis: built-against}
      - {version: "2.13", min: "1.30", max: "1.30", basis: built-against}
      - {version: "2.14", min: "1.31", max: "1.31", basis: built-against}
      - {version: "2.15", min: "1.32", max: "1.32", basis: built-against}
      - {version: "2.16", min: "1.32", max: "1.32", basis: built-against}
      - {version: "2.17", min: "1.33", max: "1.33", basis: built-against}
      - {version: "2.18", min: "1.34", max: "1.34", basis: built-against}
      - {version: "2.19", min: "1.35", max: "1.35", basis: built-against}
      - {version: "2.20", min: "1.36", max: "1.36", basis: built-against}
  - name: cluster-autoscaler
    images: [cluster-autoscaler, autoscaling/cluster-autoscaler]
    knownUpTo: "1.37"
    link: https://github.com/kubernetes/autoscaler/blob/000ac4aab4d0/cluster-autoscaler/README.md
    releases:
      - {version: "1.22", min: "1.22", max: "1.22", basis: tested}
      - {version: "1.23", min: "1.23", max: "1.23", basis: tested}
      - {version: "1.24", min: "1.24", max: "1.24", basis: tested}
      - {version: "1.25", min: "1.25", max: "1.25", basis: tested}
      - {version: "1.26", min: "1.26", max: "1.26", basis: tested}
      - {version: "1.27", min: "1.27", max: "1.27", basis: tested}
      - {version: "1.28", min: "1.28", max: "1.28", basis: tested}
      - {version: "1.29", min: "1.29", max: "1.29", basis: tested}
      - {version: "1.30", min: "1.30", max: "1.30", basis: tested}
      - {version: "1.31", min: "1.31", max: "1.31", basis: tested}
      - {version: "1.32", min: "1.32", max: "1.32", basis: tested}
      - {version: "1.33", min: "1.33", max: "1.33", basis: tested}
      - {version: "1.34", min: "1.34", max: "1.34", basis: tested}
      - {version: "1.35", min: "1.35", max: "1.35", basis: tested}
      - {version: "1.36", min: "1.36", max: "1.36", basis: tested}
      - {version: "1.37", min: "1.37", max: "1.37", basis: tested}
  # The ranges are those of the AWS provider.
  - name: karpenter
    images: [karpenter/controller]
    knownUpTo: "1.37"
    link: https://github.com/aws/karpenter-provider-aws/blob/8950144a08e6/website/content/en/v1.15/upgrading/compatibility.md
    releases:
      - {version: "0.21", min: "1.21", max: "1.24", basis: supported}
      - {version: "0.22", min: "1.21", max: "1.24", basis: supported}
      - {version: "0.23", min: "1.21", max: "1.24", basis: supported}
      - {version: "0.24", min: "1.21", max: "1.24", basis: supported}
      - {version: "0.25", min: "1.21", max: "1.25", basis: supported}
      - {version: "0.26", min: "1.21", max: "1.25", basis: supported}
      - {version: "0.27", min: "1.21", max: "1.25", basis: supported}
      - {version: "0.28", min: "1.23", max: "1.27", basis: supported}
      - {version: "0.29", min: "1.23", max: "1.27", basis: supported}
      - {version: "0.30", min: "1.23", max: "1.27", basis: supported}
      - {version: "0.31", min: "1.23", max: "1.28", basis: supported}
      - {version: "0.32", min: "1.23", max: "1.28", basis: supported}
      - {version: "0.33", min: "1.23", max: "1.28", basis: supported}
      - {version: "0.34", min: "1.23", max: "1.29", basis: supported}
      - {version: "0.35", min: "1.23", max: "1.29", basis: supported}
      - {version: "0.36", min: "1.23", max: "1.29", basis: supported}
      - {version: "0.37", min: "1.23", max: "1.30", basis: supported}
      - {version: "1.0", min: "1.25", max: "1.30", basis: supported}
      - {version: "1.0.5", min: "1.25", max: "1.31", basis: supported}
      - {version: "1.1", min: "1.25", max: "1.31", basis: supported}
      - {version: "1.2", min: "1.25", max: "1.32", basis: supported}
      - {version: "1.3", min: "1.25", max: "1.32", basis: supported}
      - {version: "1.4", min: "1.25", max: "1.32", basis: supported}
      - {version: "1.5", min: "1.26", max: "1.33", basis: supported}
      - {version: "1.6", min: "1.26", max: "1.34", basis: supported}
      - {version: "1.7", min: "1.26", max: "1.34", basis: supported}
      - {version: "1.8", min: "1.26", max: "1.34", basis: supported}
      - {version: "1.9", min: "1.26", max: "1.35", basis: supported}
      - {version: "1.10", min: "1.26", max: "1.35", basis: supported}
      - {version: "1.11", min: "1.26", max: "1.35", basis: supported}
      - {version: "1.12", min: "1.26", max: "1.35", basis: supported}
      - {version: "1.13", min: "1.26", max: "1.36", basis: supported}
      - {version: "1.14", min: "1.26", max: "1.36", basis: supported}
      - {version: "1.15", min: "1.31", max: "1.37", basis: supported}
  - name: argo-cd
    images: [argocd, argoproj/argocd]
    knownUpTo: "1.36"
    link: https://github.com/argoproj/argo-cd/blob/v3.5.1/docs/operator-manual/tested-kubernetes-versions.md
    releases:
      - {version: "2.6", min: "1.22", max: "1.24", basis: tested}
      - {version: "2.7", min: "1.23", max: "1.26", basis: tested}
      - {version: "2.8", min: "1.24", max: "1.27", basis: tested}
      - {version: "2.9", min: "1.25", max: "1.28", basis: tested}
      - {version: "2.10", min: "1.25", max: "1.28", basis: tested}
      - {version: "2.11", min: "1.25", max: "1.29", basis: tested}
      - {version: "2.12", min: "1.26", max: "1.29", basis: tested}
      - {version: "2.13", min: "1.27", max: "1.30", basis: tested}
      - {version: "2.14", min: "1.28", max: "1.31", basis: tested}
      - {version: "3.0", min: "1.29", max: "1.32", basis: tested}
      - {version: "3.1", min: "1.31", max: "1.34", basis: tested}
      - {version: "3.2", min: "1.31", max: "1.34", basis: tested}
      - {version: "3.3", min: "1.32", max: "1.35", basis: tested}
      - {version: "3.4", min: "1.32", max: "1.35", basis: tested}
      - {version: "3.5", min: "1.33", max: "1.36", basis: tested}
  # Its ranges are those at release, and its installation page admits later minors, so they count as tested.
  - name: flux
    images: [fluxcd/source-controller]
    versionFrom: label
    knownUpTo: "1.36"
    link: https://github.com/fluxcd/website/blob/6da0f383c334/content/en/blog/2026-06-30-announcing-flux-v2.9.0/index.md
    releases:
      - {version: "2.0", min: "1.24", basis: minimum-only}
      - {version: "2.1", min: "1.25", basis: minimum-only}
      - {version: "2.2", min: "1.26", basis: minimum-only}
      - {version: "2.3", min: "1.28", max: "1.30", basis: tested}
      - {version: "2.4", min: "1.29", max: "1.31", basis: tested}
      - {version: "2.5", min: "1.30", max: "1.32", basis: tested}
      - {version: "2.6", min: "1.31", max: "1.33", basis: tested}
      - {version: "2.7", min: "1.32", max: "1.34", basis: tested}
      - {version: "2.8", min: "1.33", max: "1.35", basis: tested}
      - {version: "2.9", min: "1.34", max: "1.36", basis: tested}
  - name: kyverno
    images: [kyverno, kyverno/kyverno]
    knownUpTo: "1.35"
    link: https://github.com/kyverno/website/blob/7c0814a5ca77/src/content/docs/docs/installation/releases.md
    releases:
      - {version: "1.4", min: "1.16", max: "1.21", basis: supported}
      - {version: "1.5", min: "1.16", max: "1.21", basis: supported}
      - {version: "1.6", min: "1.16", max: "1.23", basis: supported}
      - {version: "1.7", min: "1.21", max: "1.23", basis: supported}
      - {version: "1.8", min: "1.23", max: "1.25", basis: supported}
      - {version: "1.9", min: "1.24", max: "1.26", basis: supported}
      - {version: "1.10", min: "1.24", max: "1.26", basis: supported}
      - {version: "1.11", min: "1.25", max: "1.28", basis: supported}
      - {version: "1.12", min: "1.26", max: "1.29", basis: supported}
      - {version: "1.13", min: "1.28", max: "1.31", basis: supported}
      - {version: "1.14", min: "1.29", max: "1.32", basis: supported}
      - {version: "1.15", min: "1.30", max: "1.33", basis: supported}
      - {version: "1.16", min: "1.31", max: "1.34", basis: supported}
      - {version: "1.17", min: "1.32", max: "1.35", basis: supported}
      - {version: "1.18", min: "1.33", max: "1.35", basis: supported}
  - name: keda
    images: [kedacore/keda]
    knownUpTo: "1.36"
    link: https://github.com/kedacore/keda-docs/blob/232e73627dbd/content/docs/2.22/operate/cluster.md
    releases:
      - {version: "2.7", min: "1.17", max: "1.25", basis: tested}
      - {version: "2.8", min: "1.17", max: "1.25", basis: tested}
      - {version: "2.9", min: "1.23", max: "1.25", basis: tested}
      - {version: "2.10", min: "1.24", max: "1.26", basis: tested}
      - {version: "2.11", min: "1.25", max: "1.27", basis: tested}
      - {version: "2.12", min: "1.26", max: "1.28", basis: tested}
      - {version: "2.13", min: "1.27", max: "1.29", basis: tested}
      - {version: "2.14", min: "1.27", max: "1.29", basis: tested}
      - {version: "2.15", min: "1.28", max: "1.30", basis: tested}
      - {version: "2.16", min: "1.29", max: "1.31", basis: tested}
      - {version: "2.17", min: "1.30", max: "1.32", basis: tested}
      - {version: "2.18", min: "1.31", max: "1.33", basis: tested}
      - {version: "2.19", min: "1.32", max: "1.34", basis: tested}
      - {version: "2.20", min: "1.33", max: "1.35", basis: tested}
      - {version: "2.21", min: "1.34", max: "1.36", basis: tested}
  - name: external-dns
    images: [external-dns, external-dns/external-dns]
    link: https://github.com/kubernetes-sigs/external-dns/blob/2bf1bf8af2b7/README.md
    releases:
      - {version: "0.5", max: "1.21", basis: supported}
      - {version: "0.6", max: "1.21", basis: supported}
      - {version: "0.7", max: "1.21", basis: supported}
      - {version: "0.8", max: "1.21", basis: supported}
      - {version: "0.9", max: "1.21", basis: supported}
      - {version: "0.10", min: "1.19", max: "1.32", basis: supported}
      - {version: "0.11", min: "1.19", max: "1.32", basis: supported}
      - {version: "0.12", min: "1.19", max: "1.32", basis: supported}
      - {version: "0.13", min: "1.19", max: "1.32", basis: supported}
      - {version: "0.14", min: "1.19", max: "1.32", basis: supported}
      - {version: "0.15", min: "1.19", max: "1.32", basis: supported}
      - {version: "0.16", min: "1.19", max: "1.32", basis: supported}
      - {version: "0.17", min: "1.19", max: "1.32", basis: supported}
      - {version: "0.18", min: "1.21", basis: minimum-only}
      - {version: "0.19", min: "1.21", basis: minimum-only}
      - {version: "0.20", min: "1.21", basis: minimum-only}
      - {version: "0.21", min: "1.21", basis: minimum-only}
      - {version: "0.22", min: "1.21", basis: minimum-only}
  # The project publishes no table. These ranges are from pluralsh/console, so they count as tested.
  - name: gatekeeper
    images: [openpolicyagent/gatekeeper]
    knownUpTo: "1.34"
    link: https://github.com/open-policy-agent/gatekeeper/blob/1c52df8305f1/website/versioned_docs/version-v3.23.x/install.md
    releases:
      - {version: "3.17", min: "1.28", max: "1.30", basis: tested}
      - {version: "3.17.1", min: "1.29", max: "1.31", basis: tested}
      - {version: "3.17.2", min: "1.30", max: "1.32", basis: tested}
      - {version: "3.18", min: "1.30", max: "1.32", basis: tested}
      - {version: "3.18.3", min: "1.31", max: "1.33", basis: tested}
      - {version: "3.19", min: "1.30", max: "1.32", basis: tested}
      - {version: "3.19.1", min: "1.31", max: "1.33", basis: tested}
      - {version: "3.20", min: "1.31", max: "1.33", basis: tested}
      - {version: "3.20.1", min: "1.32", max: "1.34", basis: tested}
      - {version: "3.21", min: "1.32", max: "1.34", basis: tested}
      - {version: "3.23", min: "1.16", basis: minimum-only}
  - name: velero
    images: [velero, velero/velero]
    knownUpTo: "1.35"
    link: https://github.com/velero-io/velero/blob/07cdf54a55dc/README.md
    releases:
      - {version: "1.8", min: "1.18", basis: minimum-only}
      - {version: "1.9", min: "1.18", basis: minimum-only}
      - {version: "1.9", min: "1.20", max: "1.24", basis: tested}
      - {version: "1.10", min: "1.18", basis: minimum-only}
      - {version: "1.10", min: "1.22", max: "1.25", basis: tested}
      - {version: "1.11", min: "1.18", basis: minimum-only}
      - {version: "1.11", min: "1.23", max: "1.26", basis: tested}
      - {version: "1.12", min: "1.18", basis: minimum-only}
      - {version: "1.13", min: "1.18", basis: minimum-only}
      - {version: "1.14", min: "1.18", basis: minimum-only}
      - {version: "1.14", min: "1.27", max: "1.29", basis: tested}
      - {version: "1.15", min: "1.18", basis: minimum-only}
      - {version: "1.15", min: "1.28", max: "1.31", basis: tested}
      - {version: "1.16", min: "1.18", basis: minimum-only}
      - {version: "1.16", min: "1.31", max: "1.33", basis: tested}
      - {version: "1.17", min: "1.18", basis: minimum-only}
      - {version: "1.17", min: "1.31", max: "1.34", basis: tested}
      - {version: "1.18", min: "1.18", basis: minimum-only}
      - {version: "1.18", min: "1.33", max: "1.35", basis: tested}
  - name: rook
    images: [rook/ceph]
    advice: Upgrade one minor at a time.
    knownUpTo: "1.36"
    link: https://github.com/rook/rook/blob/v1.20.0/Documentation/Getting-Started/Prerequisites/prerequisites.md
    releases:
      - {version: "1.8", min: "1.16", basis: minimum-only}
      - {version: "1.9", min: "1.16", basis: minimum-only}
      - {version: "1.9.4", min: "1.17", basis: minimum-only}
      - {version: "1.10", min: "1.19", basis: minimum-only}
      - {version: "1.11", min: "1.21", basis: minimum-only}
      - {version: "1.12", min: "1.22", basis: minimum-only}
      - {version: "1.13", min: "1.22", basis: minimum-only}
      - {version: "1.13.4", min: "1.23", max: "1.29", basis: supported}
      - {version: "1.14", min: "1.25", max: "1.29", basis: supported}
      - {version: "1.14.2", min: "1.25", max: "1.30", basis: supported}
      - {version: "1.15", min: "1.26", max: "1.31", basis: supported}
      - {version: "1.16", min: "1.27", max: "1.32", basis: supported}
      - {version: "1.17", min: "1.28", max: "1.32", basis: supported}
      - {version: "1.17.2", min: "1.28", max: "1.33", basis: supported}
      - {version: "1.18", min: "1.29", max: "1.33", basis: supported}
      - {version: "1.18.3", min: "1.29", max: "1.34", basis: supported}
      - {version: "1.19", min: "1.30", max: "1.35", basis: supported}
      - {version: "1.20", min: "1.31", max: "1.36", basis: supported}
  - name: longhorn
    images: [longhorn-manager, longhornio/longhorn-manager]
    advice: Since 1.5 no minor may be skipped.
    knownUpTo: "1.36"
    link: https://github.com/longhorn/website/blob/0f622500d3b8/content/docs/1.12.0/best-practices.md
    releases:
      - {version: "1.2", min: "1.18", max: "1.24", basis: supported}
      - {version: "1.3", min: "1.18", max: "1.24", basis: supported}
      - {version: "1.4", min: "1.21", basis: minimum-only}
      - {version: "1.5", min: "1.21", basis: minimum-only}
      - {version: "1.6", min: "1.21", basis: minimum-only}
      - {version: "1.6", min: "1.26", max: "1.28", basis: tested}
      - {version: "1.6.4", min: "1.29", max: "1.31", basis: tested}
      - {version: "1.7", min: "1.21", basis: minimum-only}
      - {version: "1.7", min: "1.26", max: "1.28", basis: tested}
      - {version: "1.7.1", min: "1.27", max: "1.30", basis: tested}
      - {version: "1.7.3", min: "1.30", max: "1.32", basis: tested}
      - {version: "1.8", min: "1.25", basis: minimum-only}
      - {version: "1.8", min: "1.29", max: "1.31", basis: tested}
      - {version: "1.8.1", min: "1.30", max: "1.32", basis: tested}
      - {version: "1.8.2", min: "1.31", max: "1.33", basis: tested}
      - {version: "1.9", min: "1.25", basis: minimum-only}
      - {version: "1.9", min: "1.30", max: "1.33", basis: tested}
      - {version: "1.9.2", min: "1.31", max: "1.33", basis: tested}
      - {version: "1.10", min: "1.25", basis: minimum-only}
      - {version: "1.10", min: "1.30", max: "1.33", basis: tested}
      - {version: "1.11", min: "1.25", basis: minimum-only}
      - {version: "1.11.3", min: "1.34", basis: minimum-only}
      - {version: "1.11", min: "1.32", max: "1.35", basis: tested}
      - {version: "1.11.3", min: "1.34", max: "1.36", basis: tested}
      - {version: "1.12", min: "1.25", basis: minimum-only}
      - {version: "1.12", min: "1.33", max: "1.36", basis: tested}
  - name: external-secrets
    images: [external-secrets, external-secrets/external-secrets]
    advice: Upgrade one minor at a time.
    knownUpTo: "1.36"
    link: https://github.com/external-secrets/external-secrets/blob/cc5bfbc2234a/docs/introduction/stability-support.md
    releases:
      - {version: "0.3", min: "1.16", max: "1.24", basis: tested}
      - {version: "0.4", min: "1.16", max: "1.24", basis: tested}
      - {version: "0.5", min: "1.19", max: "1.24", basis: tested}
      - {version: "0.6", min: "1.19", max: "1.24", basis: tested}
      - {version: "0.7", min: "1.19", max: "1.26", basis: tested}
      - {version: "0.8", min: "1.19", max: "1.28", basis: tested}
      - {version: "0.9", min: "1.19", max: "1.30", basis: tested}
      - {version: "0.10", min: "1.19", max: "1.31", basis: tested}
      - {version: "0.11", min: "1.19", max: "1.31", basis: tested}
      - {version: "0.12", min: "1.19", max: "1.31", basis: tested}
      - {version: "0.13", min: "1.19", max: "1.31", basis: tested}
      - {version: "0.14", min: "1.32", max: "1.32", basis: tested}
      - {version: "0.15", min: "1.32", max: "1.32", basis: tested}
      - {version: "0.16", min: "1.32", max: "1.32", basis: tested}
      - {version: "0.17", min: "1.33", max: "1.33", basis: tested}
      - {version: "0.18", min: "1.33", max: "1.33", basis: tested}
      - {version: "0.19", min: "1.33", max: "1.33", basis: tested}
      - {version: "0.20", min: "1.34", max: "1.34", basis: tested}
      - {version: "1.0", min: "1.34", max: "1.34", basis: tested}
      - {version: "1.1", min: "1.34", max: "1.34", basis: tested}
      - {version: "1.2", min: "1.34", max: "1.34", basis: tested}
      - {version: "1.3", min: "1.34", max: "1.34", basis: tested}
      - {version: "2.0", min: "1.34", max: "1.35", basis: tested}
      - {version: "2.1", min: "1.34", max: "1.35", basis: tested}
      - {version: "2.2", min: "1.34", max: "1.35", basis: tested}
      - {version: "2.3", min: "1.34", max: "1.35", basis: tested}
      - {version: "2.4", min: "1.34", max: "1.35", basis: tested}
      - {version: "2.5", min: "1.34", max: "1.35", basis: tested}
      - {version: "2.6", min: "1.34", max: "1.35", basis: tested}
      - {version: "2.7", min: "1.35", max: "1.35", basis: tested}
      - {version: "2.8", min: "1.35", max: "1.36", basis: tested}
      - {version: "2.9", min: "1.36", max: "1.36", basis: tested}
  - name: prometheus-operator
    images: [prometheus-operator, prometheus-operator/prometheus-operator]
    link: https://github.com/prometheus-operator/prometheus-operator/blob/6adcebc5076c/Documentation/getting-started/compatibility.md
    releases:
      - {version: "0.50", min: "1.16", basis: minimum-only}
      - {version: "0.51", min: "1.16", basis: minimum-only}
      - {version: "0.52", min: "1.16", basis: minimum-only}
      - {version: "0.53", min: "1.16", basis: minimum-only}
      - {version: "0.54", min: "1.16", basis: minimum-only}
      - {version: "0.55", min: "1.16", basis: minimum-only}
      - {version: "0.56", min: "1.16", basis: minimum-only}
      - {version: "0.57", min: "1.16", basis: minimum-only}
      - {version: "0.58", min: "1.16", basis: minimum-only}
      - {version: "0.59", min: "1.16", basis: minimum-only}
      - {version: "0.60", min: "1.16", basis: minimum-only}
      - {version: "0.61", min: "1.16", basis: minimum-only}
      - {version: "0.62", min: "1.16", basis: minimum-only}
      - {version: "0.63", min: "1.16", basis: minimum-only}
      - {version: "0.64", min: "1.16", basis: minimum-only}
      - {version: "0.65", min: "1.16", basis: minimum-only}
      - {version: "0.66", min: "1.16", basis: minimum-only}
      - {version: "0.67", min: "1.16", basis: minimum-only}
      - {version: "0.68", min: "1.16", basis: minimum-only}
      - {version: "0.69", min: "1.16", basis: minimum-only}
      - {version: "0.70", min: "1.16", basis: minimum-only}
      - {version: "0.71", min: "1.16", basis: minimum-only}
      - {version: "0.72", min: "1.16", basis: minimum-only}
      - {version: "0.73", min: "1.16", basis: minimum-only}
      - {version: "0.74", min: "1.16", basis: minimum-only}
      - {version: "0.75", min: "1.16", basis: minimum-only}
      - {version: "0.76", min: "1.16", basis: minimum-only}
      - {version: "0.77", min: "1.16", basis: minimum-only}
      - {version: "0.78", min: "1.16", basis: minimum-only}
      - {version: "0.79", min: "1.16", basis: minimum-only}
      - {version: "0.80", min: "1.16", basis: minimum-only}
      - {version: "0.81", min: "1.16", basis: minimum-only}
      - {version: "0.82", min: "1.16", basis: minimum-only}
      - {version: "0.83", min: "1.16", basis: minimum-only}
      - {version: "0.84", min: "1.25", basis: minimum-only}
      - {version: "0.85", min: "1.25", basis: minimum-only}
      - {version: "0.86", min: "1.25", basis: minimum-only}
      - {version: "0.87", min: "1.25", basis: minimum-only}
      - {version: "0.88", min: "1.25", basis: minimum-only}
      - {version: "0.89", min: "1.25", basis: minimum-only}
      - {version: "0.90", min: "1.25", basis: minimum-only}
      - {version: "0.91", min: "1.25", basis: minimum-only}
      - {version: "0.92", min: "1.25", basis: minimum-only}
      - {version: "0.93", min: "1.25", basis: minimum-only}
  - name: csi-external-provisioner
    images: [csi-provisioner, sig-storage/csi-provisioner, longhornio/csi-provisioner, rancher/hardened-csi-provisioner]
    versionFrom: tag
    advice: 'It comes with its CSI driver: upgrade that.'
    link: https://github.com/kubernetes-csi/docs/blob/883ce07b8ba2/book/src/external-provisioner.md
    releases:
      - {version: "1.4", min: "1.13", max: "1.21", basis: supported}
      - {version: "1.5", min: "1.13", max: "1.21", basis: supported}
      - {version: "1.6", min: "1.13", max: "1.21", basis: supported}
      - {version: "2.0", min: "1.17", basis: minimum-only}
      - {version: "2.1", min: "1.17", basis: minimum-only}
      - {version: "2.2", min: "1.17", basis: minimum-only}
      - {version: "3.0", min: "1.20", basis: minimum-only}
      - {version: "3.1", min: "1.20", basis: minimum-only}
      - {version: "3.2", min: "1.20", basis: minimum-only}
      - {version: "3.3", min: "1.20", basis: minimum-only}
      - {version: "3.4", min: "1.20", basis: minimum-only}
      - {version: "3.5", min: "1.20", basis: minimum-only}
      - {version: "3.6", min: "1.20", basis: minimum-only}
      - {version: "5.0", min: "1.20", basis: minimum-only}
      - {version: "5.1", min: "1.20", basis: minimum-only}
      - {version: "5.2", min: "1.20", basis: minimum-only}
  - name: csi-external-snapshotter
    images: [csi-snapshotter, snapshot-controller, sig-storage/csi-snapshotter, sig-storage/snapshot-controller, longhornio/csi-snapshotter, rancher/hardened-csi-snapshotter, rancher/hardened-snapshot-controller]
    versionFrom: tag
    link: https://github.com/kubernetes-csi/docs/blob/883ce07b8ba2/book/src/external-snapshotter.md
    releases:
      - {version: "2.1", min: "1.17", basis: minimum-only}
      - {version: "3.0", min: "1.17", basis: minimum-only}
      - {version: "4.0", min: "1.20", basis: minimum-only}
      - {version: "4.1", min: "1.20", basis: minimum-only}
      - {version: "4.2", min: "1.20", basis: minimum-only}
      - {version: "5.0", min: "1.20", basis: minimum-only}
      - {version: "6.0", min: "1.20", basis: minimum-only}
      - {version: "6.1", min: "1.20", basis: minimum-only}
      - {version: "6.3", min: "1.20", basis: minimum-only}
      - {version: "8.0", min: "1.25", basis: minimum-only}
      - {version: "8.1", min: "1.25", basis: minimum-only}
      - {version: "8.2", min: "1.25", basis: minimum-only}
  - name: containerd
    runtime: containerd
    advice: Upgrade one minor at a time, or from one LTS line to the next.
    knownUpTo: "1.36"
    link: https://github.com/containerd/containerd/blob/91be73ba6233/RELEASES.md
    releases:
      - {version: "1.5", min: "1.20", max: "1.21", basis: tested}
      - {version: "1.5.5", min: "1.20", max: "1.22", basis: tested}
      - {version: "1.5.8", min: "1.20", max: "1.23", basis: tested}
      - {version: "1.6", min: "1.23", max: "1.23", basis: tested}
      - {version: "1.6.4", min: "1.23", max: "1.25", basis: tested}
      - {version: "1.6.15", min: "1.23", max: "1.28", basis: tested}
      - {version: "1.6.27", min: "1.23", max: "1.29", basis: tested}
      - {version: "1.6.28", min: "1.23", max: "1.30", basis: tested}
      - {version: "1.6.34", min: "1.23", max: "1.31", basis: tested}
      - {version: "1.6.36", min: "1.23", max: "1.33", basis: tested}
      - {version: "1.6.39", min: "1.23", max: "1.34", basis: tested}
      - {version: "1.7", min: "1.24", max: "1.28", basis: tested}
      - {version: "1.7.11", min: "1.24", max: "1.29", basis: tested}
      - {version: "1.7.13", min: "1.24", max: "1.30", basis: tested}
      - {version: "1.7.20", min: "1.24", max: "1.31", basis: tested}
      - {version: "1.7.24", min: "1.24", max: "1.33", basis: tested}
      - {version: "1.7.28", min: "1.24", max: "1.35", basis: tested}
      - {version: "2.0", min: "1.30", max: "1.31", basis: tested}
      - {version: "2.0.1", min: "1.30", max: "1.32", basis: tested}
      - {version: "2.0.4", min: "1.30", max: "1.33", basis: tested}
      - {version: "2.0.6", min: "1.30", max: "1.34", basis: tested}
      - {version: "2.1", min: "1.30", max: "1.33", basis: tested}
      - {version: "2.1.3", min: "1.30", max: "1.34", basis: tested}
      - {version: "2.1.5", min: "1.30", max: "1.35", basis: tested}
      - {version: "2.2", min: "1.35", max: "1.36", basis: tested}
      - {version: "2.3", min: "1.36", max: "1.36", basis: tested}
  - name: cri-o
    runtime: cri-o
    knownUpTo: "1.37"
    link: https://github.com/cri-o/cri-o/blob/main/README.md
    releases:
      - {version: "1.22", min: "1.22", max: "1.22", basis: supported}
      - {version: "1.23", min: "1.23", max: "1.23", basis: supported}
      - {version: "1.24", min: "1.24", max: "1.24", basis: supported}
      - {version: "1.25", min: "1.25", max: "1.25", basis: supported}
      - {version: "1.26", min: "1.26", max: "1.26", basis: supported}
      - {version: "1.27", min: "1.27", max: "1.27", basis: supported}
      - {version: "1.28", min: "1.28", max: "1.28", basis: supported}
      - {version: "1.29", min: "1.29", max: "1.29", basis: supported}
      - {version: "1.30", min: "1.30", max: "1.30", basis: supported}
      - {version: "1.31", min: "1.31", max: "1.31", basis: supported}
      - {version: "1.32", min: "1.32", max: "1.32", basis: supported}
      - {version: "1.33", min: "1.33", max: "1.33", basis: supported}
      - {version: "1.34", min: "1.34", max: "1.34", basis: supported}
      - {version: "1.35", min: "1.35", max: "1.35", basis: supported}
      - {version: "1.36", min: "1.36", max: "1.36", basis: supported}
      - {version: "1.37", min: "1.37", max: "1.37", basis: supported}
  - name: docker
    runtime: docker
