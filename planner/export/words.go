package export

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/kubestep/kubestep/catalog"
	"github.com/kubestep/kubestep/planner"
	"github.com/kubestep/kubestep/planner/checklist"
	"github.com/kubestep/kubestep/planner/source"
)

var phaseTitles = map[catalog.Phase]string{
	catalog.Before:            "Before the upgrade",
	catalog.ControlPlanePhase: "Control plane",
	catalog.NodesPhase:        "Nodes",
	catalog.After:             "Afterwards",
}

var folds = []struct {
	fold  planner.Fold
	title string
}{
	{planner.FoldNotes, "worth knowing"},
	{planner.FoldWaiting, "to be checked later"},
	{planner.FoldPassed, "passed"},
	{planner.FoldNotApplicable, "not applicable"},
}

const provisionalWarning = "The final notes of this release were not read, so this hop cannot be called clear."

func stepsWhere(hop *planner.Hop, wanted func(*planner.Step) bool) []*planner.Step {
	var steps []*planner.Step
	for s := range hop.Steps {
		if wanted(&hop.Steps[s]) {
			steps = append(steps, &hop.Steps[s])
		}
	}
	return steps
}

func folded(hop *planner.Hop, fold planner.Fold) []*planner.Step {
	return stepsWhere(hop, func(step *planner.Step) bool { return step.Fold() == fold })
}

// joined leaves out the parts that are empty.
func joined(separator string, parts ...string) string {
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), separator)
}

func when(condition bool, text string) string {
	if condition {
		return text
	}
	return ""
}

func oneLine(text string) string { return strings.Join(strings.Fields(planner.Plain(text)), " ") }

func describe(cluster planner.Cluster) string {
	return joined(", ", cluster.Name, string(cluster.Distribution), cluster.GitVersion,
		when(cluster.Nodes > 0, planner.Count(cluster.Nodes, "node")),
		when(cluster.Origin == planner.Demo, "a demo and no real cluster"), when(cluster.Origin == planner.Dump, "from a dump"))
}

// examined lets a reader tell a clean result from one that looked at nothing.
func examined(c *checklist.Checklist) string {
	var objects, checks int
	var failed []string
	for _, read := range c.Reads {
		if read.What == source.Certificates || read.What == source.FileReports.String() {
			continue // these are kubestep's own
		}
		if objects += read.Objects; read.Error != "" {
			failed = append(failed, read.What)
		}
	}
	for _, step := range c.Steps() {
		if verdict := step.Status().Verdict; verdict == planner.Pass || verdict == planner.Fail {
			checks++
		}
	}
	return fmt.Sprintf("%s ran on %s%s", planner.Count(checks, "check"), planner.Count(objects, "object"),
		when(len(failed) > 0, "; could not read "+planner.Some(failed, 3)))
}

// unseen groups the keys of the checks that could not run by what they could not read.
func unseen(c *checklist.Checklist) (gaps []string, keys map[string][]string) {
	keys = map[string][]string{}
	for _, step := range c.Steps() {
		if !step.Unseen() {
			continue
		}
		status := step.Status()
		if len(status.Gaps) == 0 {
			status.Gaps = []string{cmp.Or(status.Reason, "not checked yet")}
		}
		for _, gap := range status.Gaps {
			if keys[gap] == nil {
				gaps = append(gaps, gap)
			}
			keys[gap] = append(keys[gap], step.Key)
		}
	}
	return gaps, keys
}

// telling is a result's reason, unless it only counts the findings that follow.
func telling(status planner.Result) string {
	return when(status.Reason != planner.Count(len(status.Findings), "finding"), status.Reason)
}

func place(f planner.Finding) string {
	if f.File != "" && f.Line > 0 {
		return fmt.Sprintf("%s:%d", f.File, f.Line)
	}
	return f.File
}

// remarks is what follows a finding's object.
func remarks(f planner.Finding) string {
	return joined(" ", f.Detail, when(f.Evidence != "", "("+f.Evidence+")"), when(f.IsAccepted(), "(accepted: "+f.Accepted+")"))
}

// freshFix is a finding's own fix, unless one of the few before it has just said the same.
func freshFix(findings []planner.Finding, i int) string {
	said := slices.ContainsFunc(findings[max(0, i-10):i], func(f planner.Finding) bool { return f.Fix == findings[i].Fix })
	return when(!said, findings[i].Fix)
}

// history says who did what to a step, and what kubestep has to add.
func history(step *planner.Step) []string {
	mark := step.Mark
	var lines []string
	if mark.State != planner.Unmarked || mark.Note != "" {
		verb := map[planner.State]string{planner.Unmarked: "Noted", planner.Done: "Done", planner.Waived: "Waived"}[mark.State]
		signed := joined(" ", verb, when(mark.By != "", "by "+mark.By), when(!mark.At.IsZero(), "on "+planner.Moment(mark.At)))
		lines = append(lines, joined(": ", signed, mark.Note))
	}
	return append(lines, slices.DeleteFunc([]string{
		when(mark.State == planner.Done && step.Fails(), "The check still fails, and a tick does not override it: fix it, or waive it with a reason."),
		when(mark.Reopened != "", "Reopened: "+mark.Reopened),
		when(step.Changed, "The catalog changed this step after it was marked: read it again."),
		when(step.Frozen && step.Result.SeenOn != "", "A record from "+step.Result.SeenOn+": the cluster is past this step."),
	}, func(line string) bool { return line == "" })...)
}

func fixedObjects(step *planner.Step) []string {
	objects := make([]string, len(step.Fixed))
	for i, finding := range step.Fixed {
		objects[i] = finding.Object()
	}
	return slices.Compact(objects)
}

// traits are the few words that class a step.
func traits(step *planner.Step) string {
	return joined(", ", string(step.Severity), when(step.Announced, "announced"),
		when(step.FixFrom != 0, "can be fixed from "+step.FixFrom.String()))
}

// block is a paragraph or a list entry of the catalog's prose, on one line.
type block struct {
	text  string
	entry bool
}

func blocks(prose string) []block {
	var all []block
	continues := false
	for line := range strings.Lines(prose) {
		line = oneLine(line)
		rest, entry := strings.CutPrefix(line, "- ")
		switch {
		case line == "":
		case entry || !continues:
			all = append(all, block{rest, entry})
		default:
			all[len(all)-1].text += " " + line
		}
		continues = line != ""
	}
	return all
}
