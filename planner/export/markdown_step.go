package export

import (
	"fmt"
	"net/url"
	"path"
	"strings"

	"github.com/kubestep/kubestep/catalog"
	"github.com/kubestep/kubestep/planner"
)

const (
	entriesInSight    = 10
	entriesInMarkdown = 100
)

// ticked reports whether a step's box is shown ticked. That of a failing check never is.
func ticked(step *planner.Step) bool {
	switch verdict := step.Status().Verdict; {
	case step.Mark.State == planner.Waived:
		return true
	case verdict == planner.Fail:
		return false
	default:
		return step.Mark.State == planner.Done || verdict == planner.Pass
	}
}

func (t *ticket) task(step *planner.Step, later bool) string {
	scanned := t.c.Scanned()
	box := "[ ]"
	if ticked(step) {
		box = "[x]"
	}
	status := step.Status()
	line := joined(" · ", "**"+inline(step.Title)+"**", traits(step), when(scanned, verdictWords(step)))
	var body []string
	for _, sentence := range history(step) {
		body = append(body, escape(sentence))
	}
	body = append(body, chosen(step), t.evidence(status),
		when(len(step.Fixed) > 0, "Fixed since the last scan: "+escape(planner.Some(fixedObjects(step), entriesInSight))))
	switch {
	case !scanned:
		body = append(body, explanation(step))
	case needsExplaining(step) && (!later || !t.explained[step.ID()]):
		t.explained[step.ID()] = true
		body = append(body, details("Why, and what to do", explanation(abridged(*step))))
	}
	return entry(box+" "+line+" "+stepTag(step), body...)
}

// needsExplaining holds for work that is left, and for what an approver has to judge: a waiver or a decision.
func needsExplaining(step *planner.Step) bool {
	verdict := step.Status().Verdict
	switch {
	case step.Frozen, verdict == planner.Pass, verdict == planner.Fail && step.Severity == catalog.Note:
		return false
	case len(step.Options) > 0, verdict == planner.Fail:
		return true
	case verdict == planner.Wait && step.Automatic:
		return false
	default:
		return step.Mark.State != planner.Done
	}
}

// abridged keeps a step's first two sources. Where findings say what concerns this cluster, it keeps only the first
// paragraph of why: the rest tells what else might have.
func abridged(step planner.Step) *planner.Step {
	first, _, _ := strings.Cut(step.Why, "\n\n")
	if step.Status().Verdict == planner.Fail && len(step.Options) == 0 && strings.HasSuffix(first, ".") {
		step.Why = first
	}
	step.Links = step.Links[:min(2, len(step.Links))]
	return &step
}

func verdictWords(step *planner.Step) string {
	status := step.Status()
	word := map[planner.Verdict]string{
		planner.Unknown: "**not checked**", planner.Pass: "passes", planner.Fail: "**FAILS**",
		planner.NotApplicable: "not applicable", planner.Wait: "waits", planner.Manual: "manual",
	}[status.Verdict]
	switch {
	case step.Mark.State == planner.Waived:
		word = "**waived**, " + strings.ToLower(strings.Trim(word, "*"))
	case step.Frozen && status.Verdict == planner.Fail:
		word = "failed"
	case status.Verdict == planner.Fail && !step.Blocks():
		word = "fails"
	}
	return joined(": ", word, escape(telling(status)))
}

func (t *ticket) evidence(status planner.Result) string {
	var entries []string
	for i, f := range status.Findings[:min(len(status.Findings), t.most)] {
		object := joined(" ", when(f.New, "**new**"), code(f.Object()), when(f.File != "", "in "+code(place(f))))
		entries = append(entries, entry(joined(": ", object, escape(remarks(f))),
			inline(freshFix(status.Findings, i)),
			when(len(f.Commands) > 0, codeBlock("sh", strings.Join(f.Commands, "\n"))),
			when(f.Manifest != "", details("As it should be written", codeBlock("yaml", f.Manifest)))))
	}
	list := foldedList(entries, len(status.Findings))
	if status.Table == nil {
		return list
	}
	return paragraphs(list, markdownTable(status.Table.Header, status.Table.Rows))
}

// foldedList shows the first entries of total, folds the next, and counts the rest.
func foldedList(entries []string, total int) string {
	entries = entries[:min(len(entries), entriesInMarkdown)]
	inSight := min(len(entries), entriesInSight)
	rest := when(total > len(entries), fmt.Sprintf("And %d more, which `kubestep export -o json` lists.", total-len(entries)))
	return paragraphs(strings.Join(entries[:inSight], "\n"),
		details(fmt.Sprintf("%d more", total-inSight), paragraphs(strings.Join(entries[inSight:], "\n"), rest)))
}

func explanation(step *planner.Step) string {
	parts := []string{markdownProse("**Why:**", step.Why), markdownProse("**What to do:**", step.Fix), markdownCommands(step.Commands)}
	for _, option := range step.Options {
		title := fmt.Sprintf("**Option %s%s:**", code(option.ID), when(option.ID == step.Mark.Choice, ", chosen"))
		parts = append(parts, markdownProse(title, joined(". ", option.Title, option.Detail)), markdownCommands(option.Commands))
	}
	return paragraphs(append(parts, when(len(step.Links) > 0, "Sources: "+sources(step.Links)))...)
}

func chosen(step *planner.Step) string {
	for _, option := range step.Options {
		if option.ID == step.Mark.Choice {
			return "Chosen: " + inline(option.Title)
		}
	}
	return ""
}

func markdownProse(label, prose string) string {
	all := blocks(prose)
	text := label
	for i, b := range all {
		switch {
		case b.entry && i > 0 && all[i-1].entry:
			text += "\n- "
		case b.entry:
			text += "\n\n- "
		case i > 0:
			text += "\n\n"
		default:
			text += " "
		}
		text += inline(b.text)
	}
	return when(len(all) > 0, text)
}

func markdownCommands(commands []planner.Command) string {
	var lines []string
	for _, command := range commands {
		lines = append(lines, when(command.Note != "", "# "+oneLine(command.Note)), strings.TrimSpace(command.Run))
	}
	return when(len(lines) > 0, codeBlock("sh", joined("\n", lines...)))
}

func sources(links []string) string {
	shown := make([]string, len(links))
	for i, link := range links {
		address, err := url.Parse(link)
		if err != nil || address.Scheme != "https" && address.Scheme != "http" || strings.ContainsAny(link, "<>\\ ") {
			shown[i] = code(link)
			continue
		}
		folder, page := path.Split(strings.TrimSuffix(address.Path, "/"))
		label := joined(": ", strings.TrimPrefix(address.Hostname(), "www."), page)
		if strings.HasSuffix(folder, "/pull/") {
			label = "PR " + page
		}
		shown[i] = "[" + escape(label) + "](" + strings.NewReplacer("(", "%28", ")", "%29").Replace(oneLine(link)) + ")"
	}
	return strings.Join(shown, ", ")
}
