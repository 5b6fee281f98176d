# A tag of one's own.
- step: kubeadm-coredns-image
  fails:
    names: [1.11.1-corp2]
    objects:
      - {apiVersion: apps/v1, kind: Deployment, metadata: {name: coredns, namespace: kube-system},
         spec: {template: {spec: {containers: [{name: coredns, image: "mirror.invalid/coredns:v1.11.1-corp2"}]}}}}
      - {apiVersion: v1, kind: ConfigMap, metadata: {name: coredns, namespace: kube-system},
         data: {Corefile: ".:53 {\n errors\n kubernetes cluster.local\n forward . /etc/resolv.conf\n}\n"}}
  passes:
    objects:
      - {apiVersion: apps/v1, kind: Deployment, metadata: {name: coredns, namespace: kube-system},
         spec: {template: {spec: {containers: [{name: coredns, image: "mirror.invalid/coredns:v1.11.1@sha256:abc"}]}}}}
      - {apiVersion: v1, kind: ConfigMap, metadata: {name: coredns, namespace: kube-system},
         data: {Corefile: ".:53 {\n errors\n kubernetes cluster.local\n forward . /etc/resolv.conf\n}\n"}}

# A digest alone, unless kubeadm is told to leave CoreDNS.
- step: kubeadm-coredns-image
  fails:
    names: [no tag]
    objects:
      - {apiVersion: apps/v1, kind: Deployment, metadata: {name: coredns, namespace: kube-system},
         spec: {template: {spec: {containers: [{name: coredns, image: "mirror.invalid/coredns@sha256:abc"}]}}}}
      - {apiVersion: v1, kind: ConfigMap, metadata: {name: coredns, namespace: kube-system},
         data: {Corefile: ".:53 {\n errors\n kubernetes cluster.local\n forward . /etc/resolv.conf\n}\n"}}
  passes:
    config: {kubeadm: {dns: {disabled: true}}}
    objects:
      - {apiVersion: apps/v1, kind: Deployment, metadata: {name: coredns, namespace: kube-system},
         spec: {template: {spec: {containers: [{name: coredns, image: "mirror.invalid/coredns@sha256:abc"}]}}}}
      - {apiVersion: v1, kind: ConfigMap, metadata: {name: coredns, namespace: kube-system},
         data: {Corefile: ".:53 {\n errors\n kubernetes cluster.local\n forward . /etc/resolv.conf\n}\n"}}

# A plugin that the migration does not know.
- step: kubeadm-corefile
  fails:
    names: [autopilot]
    spares: [forward]
    objects:
      - {apiVersion: apps/v1, kind: Deployment, metadata: {name: coredns, namespace: kube-system},
         spec: {template: {spec: {containers: [{name: coredns, image: "mirror.invalid/coredns:v1.11.1"}]}}}}
      - {apiVersion: v1, kind: ConfigMap, metadata: {name: coredns, namespace: kube-system},
         data: {Corefile: ".:53 {\n errors\n kubernetes cluster.local\n autopilot on\n forward . /etc/resolv.conf\n}\n"}}
  passes:
    objects:
      - {apiVersion: apps/v1, kind: Deployment, metadata: {name: coredns, namespace: kube-system},
         spec: {template: {spec: {containers: [{name: coredns, image: "mirror.invalid/coredns:v1.11.1"}]}}}}
      - {apiVersion: v1, kind: ConfigMap, metadata: {name: coredns, namespace: kube-system},
         data: {Corefile: ".:53 {\n errors\n kubernetes cluster.local\n cache 30\n forward . /etc/resolv.conf\n}\n"}}

# Every node is cordoned.
- step: kubeadm-schedulable-node
  fails:
    names: [kubectl uncordon cp-1]
    objects:
      - {apiVersion: v1, kind: Node, metadata: {name: cp-1, labels: {kubernetes.io/hostname: cp-1, node-role.kubernetes.io/control-plane: ""}}, spec: {unschedulable: true},
         status: {allocatable: {cpu: "4", memory: 16Gi}, conditions: [{type: Ready, status: "True"}], nodeInfo: {kubeletVersion: v1.29.15}}}
      - {apiVersion: v1, kind: Node, metadata: {name: worker-1, labels: {kubernetes.io/hostname: worker-1}}, spec: {unschedulable: true},
         status: {allocatable: {cpu: "4", memory: 16Gi}, conditions: [{type: Ready, status: "True"}], nodeInfo: {kubeletVersion: v1.29.15}}}
      - {apiVersion: v1, kind: Node, metadata: {name: worker-2, labels: {kubernetes.io/hostname: worker-2}}, spec: {unschedulable: true},
         status: {allocatable: {cpu: "4", memory: 16Gi}, conditions: [{type: Ready, status: "True"}], nodeInfo: {kubeletVersion: v1.29.15}}}
  passes:
    objects:
      - {apiVersion: v1, kind: Node, metadata: {name: worker-1, labels: {kubernetes.io/hostname: worker-1}}, spec: {unschedulable: true},
         status: {allocatable: {cpu: "4", memory: 16Gi}, conditions: [{type: Ready, status: "True"}], nodeInfo: {kubeletVersion: v1.29.15}}}
      - {apiVersion: v1, kind: Node, metadata: {name: worker-2, labels: {kubernetes.io/hostname: worker-2}}, spec: {unschedulable: true},
         status: {allocatable: {cpu: "4", memory: 16Gi}, conditions: [{type: Ready, status: "True"}], nodeInfo: {kubeletVersion: v1.29.15}}}

# A minor that only a later kubeadm brings.
- step: kubeadm-corefile
  fails:
    names: [only from 1.33]
    objects: &ahead
      - {apiVersion: apps/v1, kind: Deployment, metadata: {name: coredns, namespace: kube-system},
         spec: {template: {spec: {containers: [{name: coredns, image: "mirror.invalid/coredns:v1.12.1"}]}}}}
      - {apiVersion: v1, kind: ConfigMap, metadata: {name: coredns, namespace: kube-system}, data: {Corefile: ".:53 {\n errors\n}\n"}}
  passes: {hop: "1.33", objects: *ahead}
