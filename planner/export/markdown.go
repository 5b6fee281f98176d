package export

import (
	"fmt"
	"strings"

	"github.com/kubestep/kubestep/catalog"
	"github.com/kubestep/kubestep/planner"
	"github.com/kubestep/kubestep/planner/checklist"
)

func markdown(c *checklist.Checklist, options Options) string {
	parts := []string{fmt.Sprintf("# Kubernetes upgrade from %s to %s", c.From, c.To)}
	if c.Scanned() {
		parts = append(parts, overview(c), markdownGaps(c))
	} else {
		parts = append(parts, "This is the plan alone: nothing was checked against a cluster.")
	}
	for h := range c.Hops {
		parts = append(parts, markdownHop(c, &c.Hops[h]))
	}
	footer := "Written by " + joined(" ", "kubestep", escape(options.ToolVersion)) +
		". Tick a box here, and `kubestep import FILE` takes it back into the checklist."
	return paragraphs(append(parts, "---", footer, clusterTag(c.Cluster))...) + "\n"
}

func overview(c *checklist.Checklist) string {
	r := c.Readiness()
	facts := joined("\n",
		"- **Cluster:** "+escape(describe(c.Cluster)),
		fmt.Sprintf("- **Verdict:** %s. **%s**: %s", r.Verdict(), r.Headline(), escape(r.Reasons())),
		"- **Checked:** "+joined(", ", when(!c.ScannedAt.IsZero(), planner.Moment(c.ScannedAt)), examined(c)),
	)
	if len(c.Hops) == 1 {
		return facts
	}
	var rows [][]string
	for _, hop := range c.Hops {
		r := c.HopReadiness(&hop)
		rows = append(rows, []string{fmt.Sprintf("%s to %s", hop.From, hop.To), r.String(), fmt.Sprintf("%d of %d", r.Done, r.Total)})
	}
	return paragraphs(facts, markdownTable([]string{"Hop", "State", "Steps done"}, rows))
}

func markdownGaps(c *checklist.Checklist) string {
	gaps, keys := unseen(c)
	entries := make([]string, len(gaps))
	for i, gap := range gaps {
		entries[i] = "- " + escape(gap+" (needed by "+planner.Some(keys[gap], 3)+")")
	}
	return when(len(gaps) > 0, paragraphs("## What could not be checked", foldedList(entries, len(entries))))
}

func markdownHop(c *checklist.Checklist, hop *planner.Hop) string {
	parts := []string{fmt.Sprintf("## %s to %s", hop.From, hop.To), when(hop.Provisional, provisionalWarning)}
	for _, phase := range catalog.Phases() {
		var tasks []string
		for _, step := range folded(hop, planner.Unfolded) {
			if step.Phase == phase {
				tasks = append(tasks, task(step, c.Scanned()))
			}
		}
		parts = append(parts, when(len(tasks) > 0, paragraphs("### "+phaseTitles[phase], paragraphs(tasks...))))
	}
	if !c.Scanned() {
		var notes []string
		for _, step := range folded(hop, planner.FoldNotes) {
			notes = append(notes, entry("**"+inline(step.Title)+"**", explanation(step)))
		}
		return paragraphs(append(parts, when(len(notes) > 0, "### Worth knowing"), paragraphs(notes...))...)
	}
	for _, group := range folds {
		var entries []string
		for _, step := range folded(hop, group.fold) {
			entries = append(entries, foldedStep(step))
		}
		parts = append(parts, details(fmt.Sprintf("%d %s", len(entries), group.title), strings.Join(entries, "\n")))
	}
	return paragraphs(parts...)
}
