package checklist

import (
	"slices"

	"github.com/kubestep/kubestep/catalog"
	"github.com/kubestep/kubestep/planner"
)

// Record takes in news from a scan. It fails, changing nothing, when the scan is of another cluster.
func (c *Checklist) Record(update planner.Update) error {
	if update.Cluster != nil {
		if err := c.Belongs(*update.Cluster); err != nil {
			return err
		}
		c.bind(*update.Cluster)
	}
	for hop, step := range c.Steps() {
		if result, ok := update.Results[step.Key]; ok {
			c.recordResult(hop, step, result)
		}
		if update.Reads != nil && step.Result.CheckedAt.After(c.ScannedAt) {
			c.ScannedAt = step.Result.CheckedAt
		}
	}
	if update.Reads != nil {
		c.Reads = update.Reads
	}
	return nil
}

func (c *Checklist) bind(cluster planner.Cluster) {
	if cluster.UID == "" {
		cluster.UID = c.Cluster.UID
	}
	c.Cluster = cluster
	for hop, step := range c.Steps() {
		if !step.Frozen || cluster.Version < hop.To {
			step.FillCommands(&cluster)
		}
	}
}

func (c *Checklist) recordResult(hop *planner.Hop, step *planner.Step, result planner.Result) {
	if c.isPast(hop, step, result) {
		if step.Result.Pending() {
			step.Result = planner.Result{
				Verdict: planner.NotApplicable, Reason: "the cluster already runs " + c.Cluster.Version.String(),
				CheckedAt: result.CheckedAt, SeenOn: result.SeenOn,
			}
		}
		if step.Result.Verdict == planner.Wait {
			step.Result = result
		}
		step.Frozen = true
		return
	}
	before := step.Status()
	step.Frozen, step.Fixed, step.Result = false, nil, result
	if !before.Pending() && before.Verdict != planner.Wait {
		step.Result.Findings, step.Fixed = compare(before, result)
	}
	lapseWaiver(step)
}

// isPast reports whether the cluster has moved beyond a step. What still fails on nodes that have yet to follow
// is not past: the new kubelet is what breaks it.
func (c *Checklist) isPast(hop *planner.Hop, step *planner.Step, result planner.Result) bool {
	switch reached := c.Cluster.Version; {
	case reached < hop.To:
		return false
	case step.Phase != catalog.Before:
		return reached > hop.To
	case step.Item != nil && step.Item.Check.At == catalog.Now:
		return true
	default:
		nodesBehind := c.Cluster.OldestKubelet != 0 && c.Cluster.OldestKubelet < hop.To
		return !nodesBehind || result.Verdict != planner.Fail
	}
}

// compare flags the findings that are new, and lists those that are gone. A scan that could not see everything
// proves nothing gone, and one that follows it proves nothing new.
func compare(before, after planner.Result) (findings, fixed []planner.Finding) {
	findings = slices.Clone(after.Findings)
	had, has := findingIDs(before.Findings), findingIDs(after.Findings)
	for i := range findings {
		findings[i].New = after.Verdict == planner.Fail && len(before.Gaps) == 0 && !had[findings[i].ID()]
	}
	if before.Verdict == planner.Fail && len(after.Gaps) == 0 && after.ByOption == nil {
		fixed = slices.DeleteFunc(slices.Clone(before.Findings), func(f planner.Finding) bool { return has[f.ID()] })
	}
	if len(fixed) == 0 {
		fixed = nil
	}
	return findings, fixed
}

func findingIDs(findings []planner.Finding) map[string]bool {
	ids := make(map[string]bool, len(findings))
	for _, finding := range findings {
		ids[finding.ID()] = true
	}
	return ids
}

// lapseWaiver reopens a waived step that fails with something its waiver was not given for.
func lapseWaiver(step *planner.Step) {
	status := step.Status()
	if step.Mark.State != planner.Waived || status.Verdict != planner.Fail {
		return
	}
	covered := map[string]bool{}
	for _, id := range step.Mark.Covers {
		covered[id] = true
	}
	for _, finding := range status.Findings {
		if !covered[finding.ID()] && !finding.IsAccepted() {
			step.Mark.State, step.Mark.Covers = planner.Unmarked, nil
			step.Mark.Reopened = "the waiver lapsed: it did not cover " + finding.Object()
			return
		}
	}
}
