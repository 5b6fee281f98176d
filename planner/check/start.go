package check

import (
	"slices"

	"github.com/kubestep/kubestep/catalog"
)

var (
	// kubeadm has to read its own configuration before it writes the control plane's.
	startedWithControlPlane = append(slices.Clone(controlPlaneComponents), catalog.KubeadmTool)
	startedOnNodes          = []catalog.Component{catalog.Kubelet, catalog.KubeProxy}
)

var startChecks = map[string]check{
	"start-control-plane": refusedSettings(startedWithControlPlane),
	"start-nodes":         refusedSettings(startedOnNodes),
	"start-host-files":    liveOnly(hostFilesToSearch),
	"start-kubeadm-drift": liveOnly(kubeadmDrift),
}

// hostFilesToSearch leaves the search to a person, wherever the hosts are the operator's and there is something to find.
func hostFilesToSearch(n *needs, h hop) judge {
	return func() outcome {
		components := slices.DeleteFunc(slices.Concat(startedWithControlPlane, startedOnNodes), func(c catalog.Component) bool {
			return providerOwns(n.cluster.Distribution, c)
		})
		if len(components) == 0 || !h.to.RefusesSettings(components...) {
			return notApplicable("there is nothing to search for")
		}
		return manual("the API cannot show the files on a host")
	}
}
