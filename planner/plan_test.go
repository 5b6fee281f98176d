package planner

import (
	"os/exec"
	"strings"
	"testing"
	"time"
	"unicode"

	"github.com/kubestep/kubestep/catalog"
)

func TestEveryPairOfVersionsHasAHopPerMinorAndDistinctKeys(t *testing.T) {
	c := &catalog.Catalog{}
	oldest, newest := c.Range()
	plan, err := New(c, oldest, newest)
	if err != nil || len(plan.Hops) != int(newest-oldest) {
		t.Fatalf("%d hops, %v", len(plan.Hops), err)
	}
	seen := map[string]bool{}
	for hop, step := range plan.Steps() {
		if seen[step.Key] || !strings.HasPrefix(step.Key, hop.To.String()+"/") || step.Status().Verdict != Unknown {
			t.Errorf("%s is repeated, misplaced or judged already", step.Key)
		}
		seen[step.Key] = true
	}
	for _, hop := range plan.Hops {
		for _, id := range []string{"etcd-backup", "upgrade-control-plane", "upgrade-nodes"} {
			if !seen[hop.To.String()+"/"+id] {
				t.Errorf("%s lacks %s", hop.To, id)
			}
		}
		if hop.Provisional != seen[hop.To.String()+"/release-notes"] || hop.Provisional && hop.To < newest {
			t.Errorf("%s: provisional is %v", hop.To, hop.Provisional)
		}
	}
}

func TestOnlyAWaiverLiftsAFailure(t *testing.T) {
	for state, blocks := range map[State]bool{Unmarked: true, Done: true, Waived: false} {
		step := Step{Severity: catalog.Blocker, Result: Result{Verdict: Fail}, Mark: Mark{State: state}}
		if step.Blocks() != blocks || step.Open() != blocks {
			t.Errorf("%s: blocks %v, open %v", state, step.Blocks(), step.Open())
		}
		if step.Result.Verdict = Unknown; !step.Unseen() {
			t.Errorf("%s hides that the step was not checked", state)
		}
	}
}

func TestAnUnknownNoteIsNotCountedAsDone(t *testing.T) {
	for verdict, settled := range map[Verdict]bool{Unknown: false, Wait: false, Pass: true, Manual: true} {
		if step := (Step{Severity: catalog.Note, Result: Result{Verdict: verdict}}); step.Settled() != settled {
			t.Errorf("%s: settled is %v", verdict, step.Settled())
		}
	}
}

func TestQuotedTextIsOneWordToAShell(t *testing.T) {
	if _, err := exec.LookPath("sh"); err != nil {
		t.Skip("there is no shell")
	}
	for _, text := range []string{"", "node-1", "a b", "it's", "$(echo x)", "`echo x`", "a;echo x", `"\`, "*", "~", "#a", "{a,b}", "ノード"} {
		out, err := exec.CommandContext(t.Context(), "sh", "-c", "printf '[%s]' "+Quote(text)).Output()
		if err != nil || string(out) != "["+text+"]" {
			t.Errorf("%q came back as %s, %v", text, out, err)
		}
	}
}

func TestPlainLeavesNothingThatSteersATerminal(t *testing.T) {
	got := Plain("a\x1b[2J\x1b]52;c;x\x07\u009b\r\u202e\x00\xffb\n日本語")
	if strings.ContainsFunc(got, func(r rune) bool { return r != '\n' && (unicode.IsControl(r) || r == '\u202e') }) || !strings.HasSuffix(got, "b\n日本語") {
		t.Errorf("got %q", got)
	}
}

func TestIgnoreRules(t *testing.T) {
	day := time.Date(2027, 3, 31, 0, 0, 0, 0, time.UTC)
	step, finding := &Step{Key: "1.30/drain-budgets"}, Finding{Kind: "Deployment", Namespace: "shop", Name: "web/api"}
	for rule, want := range map[IgnoreRule]bool{
		{Step: "drain-budgets"}: true, {Step: "1.30/*"}: true, {Kind: "deployment", Name: "web*"}: true, {Namespace: "shop", Expires: day}: true,
		{Step: "1.31/drain-budgets"}: false, {Step: "drain"}: false, {Kind: "Deployment", Namespace: "sho"}: false,
		{Namespace: "shop", Expires: day.AddDate(0, 0, -1)}: false,
	} {
		if got := rule.Accepts(step, finding, day.Add(23*time.Hour)); got != want {
			t.Errorf("%+v: got %v", rule, got)
		}
	}
}
