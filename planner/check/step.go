package check

import (
	"fmt"
	"slices"

	"github.com/kubestep/kubestep/catalog"
	"github.com/kubestep/kubestep/planner"
)

// stepCheck is the probes of one step, from their needs to the step's result.
type stepCheck struct {
	*planner.Step
	scan *scan
	// decided is set when the step is answered without a read.
	decided                  *outcome
	when, unless, find, show probes
	verify                   map[string]probes
}

type probes []runningProbe

type runningProbe struct {
	needs *needs
	judge judge
}

func (s *scan) prepareStep(step *planner.Step, h hop) *stepCheck {
	c := &stepCheck{Step: step, scan: s, verify: map[string]probes{}}
	if c.decided = s.withoutReading(step, h); c.decided != nil {
		return c
	}
	check := step.Item.Check
	excusing := h
	excusing.excusing = true
	c.when, c.unless = s.start(check.When, h), s.start(check.Unless, excusing)
	c.find, c.show = s.start(check.Find, h), s.start(check.Show, h)
	for _, option := range step.Item.Options {
		if len(option.Verify) > 0 && s.cluster.Version >= h.to {
			c.verify[option.ID] = s.start(option.Verify, h)
		}
	}
	return c
}

func (s *scan) withoutReading(step *planner.Step, h hop) *outcome {
	check := step.Item.Check
	switch {
	case step.Unanswerable != "":
		return &outcome{verdict: planner.Unknown, reason: step.Unanswerable, gaps: []string{step.Unanswerable}}
	case s.onFiles() && (check.At == catalog.Arrival || len(check.Find)+len(check.When) == 0):
		return &needsLiveCluster
	case check.At == catalog.Arrival && s.cluster.Version < h.to:
		return new(waiting("checked once the API server runs " + h.to.String()))
	case check.At == catalog.Now && !h.next && s.onFiles():
		return new(notApplicable("checked in the first hop"))
	case check.At == catalog.Now && !h.next && s.cluster.Version < h.to:
		return new(waiting("checked once the cluster runs " + h.from.String()))
	}
	return nil
}

func (s *scan) start(wanted []catalog.Probe, h hop) probes {
	running := make(probes, len(wanted))
	for i, probe := range wanted {
		running[i] = runningProbe{&needs{scan: s}, always(outcome{})}
		func() {
			defer running[i].needs.contain(nil)
			running[i].judge = checkFor(probe)(running[i].needs, h)
		}()
	}
	return running
}

func (c *stepCheck) settle() bool {
	all := slices.Concat(c.when, c.unless, c.find, c.show)
	for _, verify := range c.verify {
		all = append(all, verify...)
	}
	settled := true
	for _, probe := range all {
		settled = probe.needs.settle() && settled
	}
	return settled
}

// outcome is the one place where a failed read takes a pass away.
func (p runningProbe) outcome() (o outcome) {
	func() {
		defer p.needs.contain(nil)
		o = p.judge()
	}()
	if o.gaps = p.needs.gaps(); len(o.gaps) > 0 && o.verdict != planner.Fail {
		o.verdict, o.reason = planner.Unknown, ""
	}
	return o
}

func (ps probes) outcome() outcome {
	outcomes := make([]outcome, len(ps))
	for i, p := range ps {
		outcomes[i] = p.outcome()
	}
	return combine(outcomes...)
}

func (c *stepCheck) result() planner.Result {
	if reason := c.excluded(); reason != "" {
		return c.publish(notApplicable(reason))
	}
	if c.decided != nil {
		return c.publish(*c.decided)
	}
	o := c.outcome()
	result := c.publish(o)
	if o.verdict != planner.NotApplicable && len(c.verify) > 0 {
		result.ByOption = map[string]planner.Result{}
		for id, verify := range c.verify {
			result.ByOption[id] = c.publish(verify.outcome())
		}
	}
	return result
}

func (c *stepCheck) excluded() string {
	switch distribution := c.scan.cluster.Distribution; {
	case !distribution.Among(c.Item.Only):
		return "does not concern this distribution"
	case c.Owner == catalog.ControlPlane && distribution.Managed():
		return "the provider runs the control plane"
	}
	return ""
}

func (c *stepCheck) outcome() outcome {
	relevance := outcome{verdict: planner.Fail}
	if len(c.when) > 0 {
		relevance = c.when.outcome()
	}
	if relevance.verdict == planner.Pass || relevance.verdict == planner.NotApplicable {
		return notApplicable("nothing here is affected")
	}
	if len(c.unless) > 0 && c.unless.outcome().verdict == planner.Fail {
		return found(nil).because("already taken care of")
	}
	if len(c.find) == 0 {
		return c.forPerson(relevance)
	}
	o := c.find.outcome()
	if o.verdict == planner.Fail && relevance.verdict != planner.Fail {
		// The findings matter only if the step applies, and that could not be seen.
		return relevance.showing(o.findings)
	}
	if o.verdict == planner.Manual {
		return c.informed(o)
	}
	return o
}

func (c *stepCheck) forPerson(relevance outcome) outcome {
	if relevance.verdict == planner.Fail {
		relevance = manual("").showing(relevance.findings)
	}
	return c.informed(relevance)
}

func (c *stepCheck) informed(o outcome) outcome {
	if len(c.show) == 0 {
		return o
	}
	shown := c.show.outcome()
	if o.reason == "" && o.verdict == planner.Manual {
		o.reason = shown.reason
		if len(shown.gaps) > 0 {
			o.reason = "shown in part: " + summarise(shown.gaps)
		}
	}
	return o.showing(shown.findings)
}

func (c *stepCheck) publish(o outcome) planner.Result {
	slices.Sort(o.gaps)
	result := planner.Result{
		Verdict: o.verdict, Reason: o.reason, Findings: tidy(o.findings), Gaps: limit(slices.Compact(o.gaps)),
		Table: o.table, Baseline: o.baseline, CheckedAt: c.scan.now, SeenOn: c.scan.cluster.GitVersion,
	}
	if accepted := c.accept(result.Findings); result.Verdict == planner.Fail && accepted == len(result.Findings) {
		result.Verdict, result.Reason = planner.Pass, planner.Count(accepted, "finding")+" accepted by a rule"
		if len(result.Gaps) > 0 {
			result.Verdict, result.Reason = planner.Unknown, ""
		}
	}
	if result.Reason == "" {
		result.Reason = defaultReason(result)
	}
	return result
}

func (c *stepCheck) accept(findings []planner.Finding) (accepted int) {
	for i := range findings {
		for _, rule := range c.scan.options.Ignore {
			if rule.Accepts(c.Step, findings[i], c.scan.now) {
				findings[i].Accepted = rule.Acceptance()
				accepted++
				break
			}
		}
	}
	return accepted
}

func defaultReason(result planner.Result) string {
	switch result.Verdict {
	case planner.Pass:
		return "nothing found"
	case planner.Fail:
		return planner.Count(len(result.Findings), "finding")
	case planner.Unknown:
		return summarise(result.Gaps)
	default:
		return ""
	}
}

func summarise(gaps []string) string { return planner.Some(gaps, 2) }

// limit keeps a predicate that fails on every object from burying the step.
func limit(gaps []string) []string {
	const most = 20
	if len(gaps) <= most {
		return gaps
	}
	return append(gaps[:most:most], fmt.Sprintf("and %d more", len(gaps)-most))
}
