package check

import (
	"regexp"
	"slices"
	"strings"

	"github.com/kubestep/kubestep/catalog"
	"github.com/kubestep/kubestep/planner"
)

// kubeletSamples holds, by node, the value of one metric. It is empty for a kubelet that answered without it.
type kubeletSamples map[string]string

// sampleKubelets asks the wanted nodes through the node proxy, if the operator allows that. A node that does not
// answer has no entry.
func sampleKubelets(n *needs, nodes *nodeList, metric string, wanted func(*node) bool) kubeletSamples {
	samples := kubeletSamples{}
	if !n.options.Configz || n.onFiles() {
		return samples
	}
	sample := regexp.MustCompile(`\n` + metric + `(?:\{.*\})? (\S+)`)
	n.then(func() {
		for _, node := range nodes.all {
			if !wanted(node) {
				continue
			}
			n.text("/api/v1/nodes/"+node.name+"/proxy/metrics", func(body []byte, err error) error {
				if err == nil {
					samples[node.name] = ""
					if match := sample.FindSubmatch(append([]byte{'\n'}, body...)); match != nil {
						samples[node.name] = string(match[1])
					}
				}
				return nil
			})
		}
	})
	return samples
}

// pastHop reports whether the node already works with the hop's kubelet.
func (n *node) pastHop(h hop) bool { return n.ready && n.kubelet >= h.to }

// kubeletFlagsByNode gives a flag's value on the nodes that show their kubelet's arguments.
func kubeletFlagsByNode(table *componentSettings, flag string) map[string]string {
	values := map[string]string{}
	for _, s := range table.byComponent[catalog.Kubelet] {
		if value, set := s.flag(flag); set && s.node != "" {
			values[s.node] = plainTruth(value)
		}
	}
	return values
}

func dockershimNodes(n *needs, h hop) judge {
	nodes, table := use(n, nodeTable), use(n.optionally(), settingsTable)
	onDocker := func(node *node) bool {
		return strings.HasPrefix(node.info.ContainerRuntimeVersion, "docker://") && !node.pastHop(h)
	}
	// Only the kubelet's own shim counts Docker's operations there.
	operations := sampleKubelets(n, nodes, "kubelet_docker_operations_total", onDocker)
	return func() outcome {
		if n.onFiles() && len(nodes.all) == 0 {
			return needsLiveCluster
		}
		var shimmed, unclear []planner.Finding
		runtimes := kubeletFlagsByNode(table, "container-runtime")
		for _, node := range nodes.all {
			if !onDocker(node) || runtimes[node.name] == "remote" {
				continue
			}
			f := node.finding("runs " + node.info.ContainerRuntimeVersion + " through dockershim")
			switch evidence, known := dockershimEvidence(node, operations, n.cluster.Distribution); {
			case !known:
				f.Detail, f.Evidence = "runs "+node.info.ContainerRuntimeVersion+", through dockershim or cri-dockerd", "status.nodeInfo"
				f.Fix = "On the node, look at the kubelet's arguments: without --container-runtime=remote it uses dockershim."
				unclear = append(unclear, f)
			case evidence != "":
				f.Evidence = evidence
				shimmed = append(shimmed, f)
			}
		}
		if len(shimmed) == 0 && len(unclear) > 0 {
			return manual("cannot tell dockershim from cri-dockerd on " + planner.Count(len(unclear), "node")).showing(unclear)
		}
		return found(slices.Concat(shimmed, unclear))
	}
}

// dockershimEvidence is empty, and known, for a Docker node that uses cri-dockerd.
func dockershimEvidence(node *node, operations kubeletSamples, distribution catalog.Distribution) (evidence string, known bool) {
	const annotation = "kubeadm.alpha.kubernetes.io/cri-socket"
	count, answered := operations[node.name]
	switch socket := node.annotations[annotation]; {
	case count != "":
		return "the kubelet's metrics", true
	case answered, strings.Contains(socket, "cri-docker"):
		return "", true
	case strings.Contains(socket, "dockershim"):
		return "its annotation " + annotation, true
	case distribution.Managed(), distribution == catalog.Kops, distribution == catalog.Kubeadm && socket == "":
		return "status.nodeInfo, and no sign of cri-dockerd", true
	}
	return "", false
}
