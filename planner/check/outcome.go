package check

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/kubestep/kubestep/planner"
	"github.com/kubestep/kubestep/planner/source"
)

// outcome is what a judge saw. It need not think of failed reads: the scan turns a pass into unknown for them.
type outcome struct {
	verdict  planner.Verdict
	reason   string
	findings []planner.Finding
	table    *planner.Table
	baseline planner.Baseline
	gaps     []string
}

// found fails with findings, and passes without.
func found(findings []planner.Finding) outcome {
	if len(findings) == 0 {
		return outcome{verdict: planner.Pass}
	}
	return outcome{verdict: planner.Fail, findings: findings}
}

// manual is for what the API cannot show.
func manual(reason string) outcome { return outcome{verdict: planner.Manual, reason: reason} }

func notApplicable(reason string) outcome {
	return outcome{verdict: planner.NotApplicable, reason: reason}
}

func waiting(reason string) outcome { return outcome{verdict: planner.Wait, reason: reason} }

// because sets the line that stands beside the verdict, such as "2 of 9 webhooks".
func (o outcome) because(format string, args ...any) outcome {
	o.reason = fmt.Sprintf(format, args...)
	return o
}

// showing adds findings that inform, and leaves the verdict alone.
func (o outcome) showing(findings []planner.Finding) outcome {
	o.findings = slices.Concat(o.findings, findings)
	return o
}

// always is the judge of a check that has nothing to read.
func always(o outcome) judge { return func() outcome { return o } }

var needsLiveCluster = notApplicable("needs a live cluster")

// liveOnly is for a check that files cannot answer.
func liveOnly(c check) check {
	return func(n *needs, h hop) judge {
		if n.onFiles() {
			return always(needsLiveCluster)
		}
		return c(n, h)
	}
}

// precedence orders the verdicts of several probes: the first that any gave is that of all.
var precedence = []planner.Verdict{planner.Fail, planner.Unknown, planner.Wait, planner.Manual, planner.Pass, planner.NotApplicable}

func combine(outcomes ...outcome) outcome {
	all := slices.MinFunc(outcomes, func(a, b outcome) int {
		return cmp.Compare(slices.Index(precedence, a.verdict), slices.Index(precedence, b.verdict))
	})
	all.findings, all.gaps = nil, nil
	for _, o := range outcomes {
		if o.verdict == planner.Fail || all.verdict != planner.Fail {
			all.findings = append(all.findings, o.findings...)
		}
		all.gaps, all.table = append(all.gaps, o.gaps...), cmp.Or(all.table, o.table)
	}
	if all.verdict == planner.Fail && len(outcomes) > 1 {
		all.reason = ""
	}
	return all
}

// about starts a finding on an object.
func about(o *source.Object, detail string) planner.Finding {
	return planner.Finding{Kind: o.Kind, Namespace: o.Namespace, Name: o.Name, Detail: detail, File: o.File, Line: o.Line}
}

// tidy sorts findings, and drops the repeats of one fault.
func tidy(findings []planner.Finding) []planner.Finding {
	findings = slices.Clone(findings)
	slices.SortStableFunc(findings, func(a, b planner.Finding) int {
		return cmp.Or(
			cmp.Compare(a.File, b.File), cmp.Compare(a.Line, b.Line), cmp.Compare(a.Namespace, b.Namespace),
			cmp.Compare(a.Kind, b.Kind), cmp.Compare(a.Name, b.Name), cmp.Compare(a.Subject, b.Subject),
			cmp.Compare(a.Detail, b.Detail), cmp.Compare(a.Evidence, b.Evidence),
		)
	})
	return slices.CompactFunc(findings, func(a, b planner.Finding) bool {
		return a.Name == b.Name && a.Line == b.Line && a.Detail == b.Detail && a.ID() == b.ID()
	})
}
