- step: alpha-gpu-resource
  fails:
    names: [app]
    podSpec: {containers: [{name: app, image: "example.com/app:1.0", resources: {limits: {alpha.kubernetes.io/nvidia-gpu: "1"}}}]}
  passes:
    podSpec: {containers: [{name: app, image: "example.com/app:1.0", resources: {limits: {nvidia.com/gpu: "1"}}}]}

- step: volume-affinity-annotation
  fails:
    names: [data]
    objects:
      - {apiVersion: v1, kind: PersistentVolume, metadata: {name: data, annotations: {volume.alpha.kubernetes.io/node-affinity: "{}"}}, spec: {local: {path: /mnt/ssd}}}
  passes:
    objects:
      - {apiVersion: v1, kind: PersistentVolume, metadata: {name: data, annotations: {volume.alpha.kubernetes.io/node-affinity: "{}"}}, spec: {local: {path: /mnt/ssd}, nodeAffinity: {required: {}}}}

- step: sysctl-annotations
  fails:
    names: [app]
    podMetadata: {annotations: {security.alpha.kubernetes.io/unsafe-sysctls: "net.core.somaxconn=1024"}}
    podSpec: {containers: [{name: app, image: "example.com/app:1.0"}]}
  passes:
    podMetadata: {annotations: {security.alpha.kubernetes.io/unsafe-sysctls: "net.core.somaxconn=1024"}}
    podSpec: {containers: [{name: app, image: "example.com/app:1.0"}], securityContext: {sysctls: [{name: net.core.somaxconn, value: "1024"}]}}

- step: rkt
  fails:
    names: [worker-1]
    node: {status: {nodeInfo: {containerRuntimeVersion: "rkt://1.29.0"}}}
  passes:
    node: {status: {nodeInfo: {containerRuntimeVersion: "docker://17.3.2"}}}

- step: persistent-volume-label
  fails:
    names: [PersistentVolumeLabel]
    flags: {kube-apiserver: [--cloud-provider=aws]}
  passes:
    flags: {kube-apiserver: [--cloud-provider=aws, --enable-admission-plugins=PersistentVolumeLabel]}

- step: sysctl-annotations
  fails:
    names: [tuned]
    objects:
      - {apiVersion: extensions/v1beta1, kind: PodSecurityPolicy, metadata: {name: tuned, annotations: {security.alpha.kubernetes.io/sysctls: net.core.somaxconn}}, spec: {privileged: false}}
  passes:
    objects:
      - {apiVersion: extensions/v1beta1, kind: PodSecurityPolicy, metadata: {name: tuned, annotations: {security.alpha.kubernetes.io/sysctls: net.core.somaxconn}}, spec: {allowedUnsafeSysctls: [net.core.somaxconn]}}
