package check

// releaseChecks are the joins that the items of single releases name.
var releaseChecks = map[string]check{
	"files-volume-plugins":   filesWithGonePlugins,
	"gone-volume-plugins":    liveOnly(clusterWithGonePlugins),
	"attached-volumes":       liveOnly(attachedVolumes),
	"cgroup-v1-nodes":        cgroupV1Nodes,
	"missing-san-calls":      certificateCalls("x509_missing_san_total", "has no Subject Alternative Name"),
	"sha1-calls":             certificateCalls("x509_insecure_sha1_total", "is signed with SHA-1"),
	"dockershim-nodes":       dockershimNodes,
	"selinux-shared-volumes": selinuxSharedVolumes,
	"shared-autoscalers":     sharedAutoscalers,
	"token-secret-users":     tokenSecretUsers,
	"volume-mode-restores":   volumeModeRestores,
}
