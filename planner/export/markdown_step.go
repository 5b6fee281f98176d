package export

import (
	"fmt"
	"net/url"
	"path"
	"strings"

	"github.com/kubestep/kubestep/planner"
)

const (
	entriesInSight = 10
	// GitHub refuses an issue of over 65,536 characters.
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

func task(step *planner.Step, scanned bool) string {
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
	body = append(body, chosen(step), evidence(status),
		when(len(step.Fixed) > 0, "Fixed since the last scan: "+escape(planner.Some(fixedObjects(step), entriesInSight))))
	switch {
	case !scanned:
		body = append(body, explanation(step))
	case status.Verdict != planner.Pass:
		body = append(body, details("Why, and what to do", explanation(step)))
	}
	return entry(box+" "+line+" "+stepTag(step), body...)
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
	}
	return joined(": ", word, escape(status.Reason))
}

func foldedStep(step *planner.Step) string {
	status := step.Status()
	line := joined(": ", inline(step.Title), escape(status.Reason))
	if step.Fold() == planner.FoldNotes {
		line = joined(" ", line, sources(step.Links))
	}
	return entry(line, evidence(status))
}

func evidence(status planner.Result) string {
	var entries []string
	for i, f := range status.Findings[:min(len(status.Findings), entriesInMarkdown)] {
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
