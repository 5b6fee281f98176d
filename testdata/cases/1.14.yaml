- step: initializers
  fails:
    names: [sidecars]
    objects:
      - {apiVersion: admissionregistration.k8s.io/v1alpha1, kind: InitializerConfiguration, metadata: {name: sidecars}, initializers: [{name: sidecar.example.com}]}
  passes:
    objects:
      - {apiVersion: admissionregistration.k8s.io/v1beta1, kind: MutatingWebhookConfiguration, metadata: {name: sidecars}}

- step: alpha-taints
  fails:
    names: [app]
    podSpec: {containers: [{name: app, image: "example.com/app:1.0"}], tolerations: [{key: node.alpha.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 30}]}
  passes:
    podSpec: {containers: [{name: app, image: "example.com/app:1.0"}], tolerations: [{key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 30}]}

- step: alpha-taints
  fails:
    names: [worker-1]
    node: {spec: {taints: [{key: node.alpha.kubernetes.io/notReady, effect: NoExecute}]}}
  passes:
    node: {spec: {taints: [{key: node.kubernetes.io/not-ready, effect: NoExecute}]}}

- step: metrics
  fails:
    names: [alerts]
    objects:
      - {apiVersion: monitoring.coreos.com/v1, kind: PrometheusRule, metadata: {name: alerts, namespace: monitoring}, spec: {groups: [{name: cluster, rules: [{alert: Trouble, expr: "rate(reflector_short_watches_total[5m]) > 1"}]}]}}
  passes:
    objects:
      - {apiVersion: monitoring.coreos.com/v1, kind: PrometheusRule, metadata: {name: alerts, namespace: monitoring}, spec: {groups: [{name: cluster, rules: [{alert: Trouble, expr: "rate(rest_client_requests_total[5m]) > 1"}]}]}}
