package check

import (
	"regexp"
	"slices"
	"strings"

	"github.com/kubestep/kubestep/catalog"
	"github.com/kubestep/kubestep/planner"
)

const enterpriseLinux = `(Red Hat Enterprise Linux( Server)?|CentOS( Linux| Stream)?|Rocky Linux|AlmaLinux|Oracle Linux Server)( release)? `

// The OS images by the cgroup version that they boot with. One that keeps v1 across its own updates is in neither.
var (
	cgroupV1Images = regexp.MustCompile(`^(Ubuntu (1\d\.|20\.|21\.04)|Debian GNU/Linux (8|9|10)\b|Amazon Linux 2$|` + enterpriseLinux + `[78]\b)`)
	cgroupV2Images = regexp.MustCompile(`^(Ubuntu (21\.10|2[2-9]\.|[3-9]\d\.)|Debian GNU/Linux (1[1-9]|[2-9]\d)\b|Amazon Linux 20[2-9]\d|` +
		`Fedora Linux |Arch Linux|Bottlerocket |Talos |Microsoft Azure Linux [3-9]|Red Hat Enterprise Linux CoreOS (9|[1-9]\d)\.|` +
		enterpriseLinux + `(9|[1-9]\d)\b)`)
	// cgroupV1Kernels are too old for a container runtime to use cgroup v2.
	cgroupV1Kernels = regexp.MustCompile(`^([23]\.|4\.(\d|1[0-4])\.)`)
)

func cgroupV1Nodes(n *needs, h hop) judge {
	nodes, table := use(n, nodeTable), use(n.optionally(), settingsTable)
	concerned := func(node *node) bool { return hasOwnCgroups(node) && !node.pastHop(h) }
	reported := sampleKubelets(n, nodes, "kubelet_cgroup_version", concerned)
	return func() outcome {
		if n.onFiles() && len(nodes.all) == 0 {
			return needsLiveCluster
		}
		var onV1, unclear []planner.Finding
		inferred, flags := 0, kubeletFlagsByNode(table, "fail-cgroupv1")
		for _, node := range nodes.all {
			if !concerned(node) || flags[node.name] == "false" {
				continue
			}
			switch version, f := cgroupVersion(node, reported[node.name], n.cluster.Distribution); {
			case version == "1":
				onV1 = append(onV1, f)
			case version != "2":
				unclear = append(unclear, f)
			case reported[node.name] == "":
				inferred++
			}
		}
		return judgeCgroups(onV1, unclear, inferred, keepsCgroupV1(table))
	}
}

func judgeCgroups(onV1, unclear []planner.Finding, inferred int, kept bool) outcome {
	doubt := "the cgroup version of " + planner.Count(len(unclear), "node") + " cannot be told; --configz asks the kubelets"
	switch {
	case kept && len(onV1)+len(unclear) > 0:
		return manual("failCgroupV1 is set to false, but on cgroup v1 kubeadm still needs --ignore-preflight-errors=SystemVerification")
	case len(onV1) > 0 && len(unclear) > 0:
		return found(slices.Concat(onV1, unclear)).because("%s on cgroup v1, and %s", planner.Count(len(onV1), "node"), doubt)
	case len(unclear) > 0:
		return manual(doubt).showing(unclear)
	case len(onV1) == 0 && inferred > 0:
		return found(nil).because("the OS of %s boots with cgroup v2 unless told otherwise; --configz asks the kubelets", planner.Count(inferred, "node"))
	}
	return found(onV1)
}

// hasOwnCgroups leaves out Windows, and nodes that stand for a provider's serverless pods.
func hasOwnCgroups(node *node) bool {
	return node.info.OperatingSystem != "windows" && node.labels["kubernetes.io/os"] != "windows" &&
		node.labels["eks.amazonaws.com/compute-type"] != "fargate" && node.labels["type"] != "virtual-kubelet"
}

// cgroupVersion gives "1", "2" or nothing, and the finding for a node that is not on 2.
func cgroupVersion(node *node, reported string, distribution catalog.Distribution) (string, planner.Finding) {
	image, f := node.info.OSImage, node.finding("")
	f.Evidence, f.Fix = "status.nodeInfo", "Confirm on the node: `stat -fc %T /sys/fs/cgroup` prints tmpfs for v1 and cgroup2fs for v2."
	// A GKE pool keeps the mode that it was created with, and a kind node has its host's.
	imageDecides := distribution != catalog.GKE && !strings.HasPrefix(node.spec.ProviderID, "kind://")
	switch {
	case reported != "":
		f.Detail, f.Evidence, f.Fix = "runs cgroup v"+reported, "its metric kubelet_cgroup_version", ""
		return reported, f
	case cgroupV1Kernels.MatchString(node.info.KernelVersion):
		f.Detail = "runs the kernel " + node.info.KernelVersion + ", which is too old for cgroup v2"
		return "1", f
	case imageDecides && cgroupV1Images.MatchString(image):
		f.Detail = "runs " + image + ", which boots with cgroup v1 by default"
		return "1", f
	case imageDecides && cgroupV2Images.MatchString(image):
		return "2", f
	}
	f.Detail = "does not show its cgroup version"
	return "", f
}

// keepsCgroupV1 looks only at what someone wrote. A kubelet's configz shows false wherever that is still the default.
func keepsCgroupV1(table *componentSettings) bool {
	return slices.ContainsFunc(table.byComponent[catalog.Kubelet], func(s *settings) bool {
		return s.place.Kind == "ConfigMap" && slices.Contains(s.field("failCgroupV1"), "false")
	})
}
