package check

// operationChecks ask whether the work of an upgrade can be done: drains, restarts and new pods.
var operationChecks = map[string]check{
	"drain-budgets":      liveOnly(blockingBudgets),
	"drain-idle-budgets": liveOnly(idleBudgets),
	"drain-bare-pods":    liveOnly(barePods),
	"drain-no-room":      liveOnly(strandedPods),
	"drain-downtime":     liveOnly(drainDowntime),
	"drain-by-node":      liveOnly(drainByNode),

	"webhook-down":            liveOnly(webhookCheck(downInTheWay)),
	"webhook-deadlock":        liveOnly(webhookCheck(deadlocks)),
	"webhook-broken":          liveOnly(webhookCheck(downElsewhere)),
	"webhook-scope":           liveOnly(webhookCheck(overreaches)),
	"webhook-external":        liveOnly(webhookCheck(unprobed)),
	"webhook-conversion":      liveOnly(brokenConversions),
	"webhook-api-services":    liveOnly(unavailableAPIServices),
	"webhook-stored-versions": liveOnly(oldStoredVersions),

	"health-api-server":    liveOnly(apiServerHealth),
	"health-control-plane": liveOnly(controlPlaneHealth),
	"health-nodes":         liveOnly(workerHealth),
	"health-workloads":     liveOnly(workloadHealth),
	"health-certificates":  liveOnly(expiringCertificates),
}
