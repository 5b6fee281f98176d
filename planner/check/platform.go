package check

// platformChecks ask whether the versions of a cluster's parts fit a hop.
var platformChecks = map[string]check{
	"skew-kubelets":      liveOnly(kubeletSkew),
	"skew-kube-proxy":    liveOnly(kubeProxySkew),
	"skew-control-plane": liveOnly(controlPlaneSkew),
	"skew-nodes-ahead":   liveOnly(nodesAhead),
	"skew-schedule":      liveOnly(skewSchedule),

	"etcd-version": liveOnly(etcdVersion),
	"etcd-members": liveOnly(etcdMembers),
	"etcd-size":    liveOnly(etcdSize),

	"addon-unsupported": addonCheck(unsupportedAddon),
	"addon-untested":    addonCheck(untestedAddon),
	"addon-after":       addonCheck(addonMovesAfter),
	"addon-no-data":     addonCheck(addonWithoutData),
	"addon-retired":     retiredAddons,
	"addon-overview":    addonOverview,

	"kubeadm-coredns-image":    liveOnly(kubeadmCoreDNSImage),
	"kubeadm-corefile":         liveOnly(kubeadmCorefile),
	"kubeadm-schedulable-node": liveOnly(kubeadmSchedulableNode),
}
