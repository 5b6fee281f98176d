package checklist

import (
	"testing"
	"time"

	"github.com/kubestep/kubestep/catalog"
	"github.com/kubestep/kubestep/planner"
)

var (
	noon = time.Date(2026, 12, 1, 12, 0, 0, 0, time.UTC)
	sam  = Signature{By: "sam", At: noon}
)

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// smallPlan has one step of each timing in every hop.
func smallPlan(from, to catalog.Version) planner.Plan {
	plan := planner.Plan{From: from, To: to}
	for v := from + 1; v <= to; v++ {
		step := func(id string, phase catalog.Phase, at catalog.Timing) planner.Step {
			return planner.Step{
				Key: v.String() + "/" + id, Title: id, Phase: phase, Severity: catalog.Blocker, Digest: "first",
				Item: &catalog.Item{Check: catalog.Check{At: at}},
			}
		}
		decision := step("decision", catalog.After, "")
		decision.Item.Options = []catalog.Option{{ID: "keep"}, {ID: "disable"}}
		decision.FillCommands(&planner.Cluster{})
		plan.Hops = append(plan.Hops, planner.Hop{From: v - 1, To: v, Steps: []planner.Step{
			step("flags", catalog.Before, ""), step("drain", catalog.Before, catalog.Now), step(planner.BackupStep, catalog.Before, ""),
			step("verify", catalog.After, catalog.Arrival), decision,
		}})
	}
	return plan
}

var (
	passing = planner.Result{Verdict: planner.Pass}
	waiting = planner.Result{Verdict: planner.Wait}
	byHand  = planner.Result{Verdict: planner.Manual}
	unseen  = planner.Result{Gaps: []string{"list pods is forbidden"}}
)

func failing(names ...string) planner.Result {
	result := planner.Result{Verdict: planner.Fail}
	for _, name := range names {
		result.Findings = append(result.Findings, planner.Finding{Kind: "Pod", Name: name})
	}
	return result
}

func clusterAt(v catalog.Version) planner.Cluster {
	return planner.Cluster{Origin: planner.Live, Name: "prod", UID: "uid-1", Version: v, GitVersion: "v" + v.String() + ".0", OldestKubelet: v}
}

// see records one result, and returns its step.
func see(t testing.TB, c *Checklist, cluster planner.Cluster, key string, result planner.Result) *planner.Step {
	t.Helper()
	result.CheckedAt, result.SeenOn = noon, cluster.GitVersion
	must(t, c.Record(planner.Update{Cluster: &cluster, Results: map[string]planner.Result{key: result}}))
	_, step := c.Find(key)
	return step
}

// passed is a checklist whose every step has passed on 1.29.
func passed(t testing.TB, to catalog.Version) *Checklist {
	c := New(smallPlan(29, to))
	for _, step := range c.Steps() {
		see(t, c, clusterAt(29), step.Key, passing)
	}
	return c
}
