- step: dockershim
  fails:
    names: [worker-1, through dockershim]
    spares: [worker-2]
    node:
      metadata: {annotations: {kubeadm.alpha.kubernetes.io/cri-socket: /var/run/dockershim.sock}}
      status: &docker {nodeInfo: {containerRuntimeVersion: "docker://20.10.7"}}
  passes:
    node:
      metadata: {annotations: {kubeadm.alpha.kubernetes.io/cri-socket: "unix:///var/run/cri-dockerd.sock"}}
      status: *docker

- step: dockershim
  fails:
    names: [worker-1]
    node: {status: *docker}
  passes:
    node: {status: {nodeInfo: {containerRuntimeVersion: "docker://20.10.7", kubeletVersion: v1.24.17}}}

- step: token-secrets
  fails:
    names: [Deployment shop/app, ci-token-x7k2p, ci-token-b4n9z]
    podSpec:
      volumes: [{name: token, secret: {secretName: ci-token-x7k2p}}]
      containers: [{name: main, env: [{name: TOKEN, valueFrom: {secretKeyRef: {name: ci-token-b4n9z, key: token}}}]}]
    objects:
      - &account {apiVersion: v1, kind: ServiceAccount, metadata: {name: ci, namespace: shop}, secrets: [{name: ci-token-x7k2p}]}
  passes:
    podSpec: {volumes: [{name: a, secret: {secretName: ci-token-admin}}, {name: b, secret: {secretName: github-token-x7k2p}}]}
    objects:
      - *account
      - {apiVersion: v1, kind: Pod, metadata: {name: old, namespace: shop},
        spec: {serviceAccountName: ci, containers: [{name: main}], volumes: [{name: ci-token-x7k2p, secret: {secretName: ci-token-x7k2p}}]}}
