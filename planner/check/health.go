package check

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"

	"github.com/kubestep/kubestep/catalog"
	"github.com/kubestep/kubestep/planner"
	"github.com/kubestep/kubestep/planner/source"
)

func apiServerHealth(n *needs, _ hop) judge {
	path := "/healthz"
	if n.cluster.Version.Has(catalog.ServesReadyz) {
		path = "/readyz"
	}
	var findings []planner.Finding
	n.text(path, func(body []byte, err error) error {
		for line := range strings.Lines(string(body)) {
			if failed, ok := strings.CutPrefix(line, "[-]"); ok {
				name, _, _ := strings.Cut(strings.TrimSpace(failed), " ")
				findings = append(findings, planner.Finding{
					Kind: "HealthCheck", Name: name, Detail: "fails on the API server that answered", Evidence: path,
					Commands: []string{"kubectl get --raw " + planner.Quote(path+"/"+name)},
				})
			}
		}
		if len(findings) > 0 {
			return nil
		}
		return err
	})
	return func() outcome { return found(findings) }
}

func podCondition(pod *corev1.Pod, kind corev1.PodConditionType) corev1.PodCondition {
	for _, condition := range pod.Status.Conditions {
		if condition.Type == kind {
			return condition
		}
	}
	return corev1.PodCondition{}
}

// podTrouble is why a pod cannot start. It is empty for one that runs, or is on its way.
func podTrouble(pod *corev1.Pod) string {
	for _, statuses := range [][]corev1.ContainerStatus{pod.Status.InitContainerStatuses, pod.Status.ContainerStatuses} {
		for i := range statuses {
			if w := statuses[i].State.Waiting; w != nil && (strings.HasSuffix(w.Reason, "BackOff") || strings.Contains(w.Reason, "Err") || w.Reason == "InvalidImageName") {
				return w.Reason
			}
		}
	}
	if podCondition(pod, corev1.PodScheduled).Reason == corev1.PodReasonUnschedulable {
		return corev1.PodReasonUnschedulable
	}
	return ""
}

func controlPlanePod(pod *corev1.Pod) bool {
	if pod.Namespace != systemPods.Namespace || ownerOf(pod).kind != staticPod {
		return false
	}
	component := claimedComponent(pod.Name, pod.Spec.NodeName, pod.Labels)
	return component != "" && component != catalog.KubeProxy
}

func unreadyNodes(nodes *nodeList, controlPlane bool) []planner.Finding {
	var findings []planner.Finding
	for _, node := range nodes.all {
		if !node.ready && node.controlPlane() == controlPlane {
			finding := node.finding("is not ready")
			finding.Evidence, finding.Commands = "its Ready condition", []string{"kubectl describe node " + planner.Quote(node.name)}
			findings = append(findings, finding)
		}
	}
	return findings
}

func controlPlaneHealth(n *needs, _ hop) judge {
	nodes := use(n, nodeTable)
	var findings []planner.Finding
	n.each(systemPods, func(o *source.Object) {
		pod, err := o.Pod()
		if err != nil {
			n.gap("%v", err)
			return
		}
		if !controlPlanePod(pod) {
			return
		}
		// A pod that no kubelet has reported on has no condition at all.
		trouble, ready := podTrouble(pod), podCondition(pod, corev1.PodReady).Status
		if trouble != "" || finished(pod) || ready != "" && ready != corev1.ConditionTrue {
			finding := about(o, withDetail("is not ready", trouble))
			finding.Evidence, finding.Commands = "the pod's status", []string{"kubectl -n kube-system logs " + planner.Quote(pod.Name)}
			findings = append(findings, finding)
		}
	})
	return func() outcome { return found(slices.Concat(findings, unreadyNodes(nodes, true))) }
}

// pressures are the conditions by which a node says that it is short of something.
var pressures = map[corev1.NodeConditionType]string{
	corev1.NodeDiskPressure: "is short of disk", corev1.NodeMemoryPressure: "is short of memory",
	corev1.NodePIDPressure: "is short of process ids", corev1.NodeNetworkUnavailable: "has no pod network",
}

func workerHealth(n *needs, _ hop) judge {
	nodes := use(n, nodeTable)
	return func() outcome {
		findings := unreadyNodes(nodes, false)
		for _, node := range nodes.all {
			for _, condition := range node.conditions {
				if detail := pressures[corev1.NodeConditionType(condition)]; detail != "" {
					finding := node.finding(detail)
					finding.Subject, finding.Evidence = condition, "its condition "+condition
					findings = append(findings, finding)
				}
			}
		}
		return found(findings)
	}
}

// shortfall words how far a workload is from its replicas. A workload that no controller has observed has none.
func shortfall(o *source.Object) string {
	fields, status := o.Fields(), o.Fields().Map("status")
	wanted, ready := fields.Int("spec", "replicas"), status.Int("readyReplicas")
	switch {
	case o.Kind == "DaemonSet":
		wanted, ready = status.Int("desiredNumberScheduled"), status.Int("numberReady")
	case status.Int("observedGeneration") == 0 && status.Int("replicas") == 0:
		return ""
	case !fields.Has("spec", "replicas"):
		wanted = 1
	}
	if ready >= wanted {
		return ""
	}
	return fmt.Sprintf("has %d of %s ready", ready, planner.Count(wanted, "pod"))
}

func workloadHealth(n *needs, _ hop) judge {
	tops := use(n.optionally(), ownerTable)
	short, troubled := map[workload]string{}, map[workload]string{}
	for _, resource := range []string{"deployments.apps", "statefulsets.apps", "daemonsets.apps"} {
		n.each(source.All(resource), func(o *source.Object) {
			if detail := shortfall(o); detail != "" {
				short[workload{o.Kind, o.Namespace, o.Name}] = detail
			}
		})
	}
	eachPod(n, podsQuery, func(pod *corev1.Pod, _ *source.Object) {
		if trouble := podTrouble(pod); trouble != "" && !controlPlanePod(pod) {
			troubled[ownerOf(pod)] = max(troubled[ownerOf(pod)], trouble)
		}
	})
	return func() outcome {
		troubles := map[workload]string{}
		for owner := range short {
			troubles[owner] = ""
		}
		for owner, trouble := range troubled {
			troubles[tops.top(owner)] = max(troubles[tops.top(owner)], trouble)
		}
		var findings []planner.Finding
		for owner, trouble := range troubles {
			finding := owner.finding(withDetail(cmp.Or(short[owner], "has a pod that cannot start"), trouble))
			finding.Evidence = "its status"
			findings = append(findings, finding)
		}
		return found(findings)
	}
}
