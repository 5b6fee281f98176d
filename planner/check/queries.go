package check

import "github.com/kubestep/kubestep/planner/source"

// The lists that several checks share.
var (
	nodesQuery       = source.All("nodes")
	podsQuery        = source.All("pods")
	crdsQuery        = source.All("customresourcedefinitions.apiextensions.k8s.io")
	systemPods       = podsQuery.In("kube-system")
	systemConfigMaps = source.All("configmaps").In("kube-system")
)
