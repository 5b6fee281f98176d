package checklist

import (
	"strings"
	"testing"
	"time"

	"github.com/kubestep/kubestep/catalog"
	"github.com/kubestep/kubestep/planner"
)

func TestOnlyAWaiverOverridesAFailure(t *testing.T) {
	const key = "1.30/flags"
	c := passed(t, 30)
	expect := func(when string, want Overall) {
		t.Helper()
		if got := c.Readiness().Verdict(); got != want {
			t.Errorf("%s: %s, not %s", when, got, want)
		}
	}
	step := see(t, c, clusterAt(29), key, failing("a", "b"))
	must(t, c.SetState(key, planner.Done, "", sam))
	expect("ticked", Blocked)
	if c.SetState(key, planner.Waived, " ", sam) == nil {
		t.Error("a waiver needs no reason")
	}
	must(t, c.SetState(key, planner.Waived, "known", sam))
	if c.SetNote(key, "", sam) == nil {
		t.Error("a waiver's reason can be dropped")
	}
	see(t, c, clusterAt(29), key, failing("b"))
	expect("waived", Clear)
	see(t, c, clusterAt(29), key, unseen)
	expect("waived and unseen", Incomplete)
	see(t, c, clusterAt(29), key, failing("b", "c"))
	expect("a new finding", Blocked)
	if !strings.Contains(step.Mark.Reopened, "Pod c") {
		t.Errorf("reopened because %q", step.Mark.Reopened)
	}
}

func TestADecisionIsVerified(t *testing.T) {
	const key = "1.30/decision"
	c := passed(t, 31)
	contradicted := planner.Result{Verdict: planner.Manual, ByOption: map[string]planner.Result{"disable": failing("a")}}
	see(t, c, clusterAt(30), key, contradicted)
	if step := see(t, c, clusterAt(31), key, contradicted); !step.Open() {
		t.Error("the next hop closed a decision that no one made")
	}
	must(t, c.Choose(key, "disable", sam))
	if step := see(t, c, clusterAt(31), key, contradicted); !step.Blocks() {
		t.Error("a choice that the cluster contradicts passes")
	}
	borneOut := planner.Result{Verdict: planner.Manual, ByOption: map[string]planner.Result{"disable": passing}}
	if step := see(t, c, clusterAt(31), key, borneOut); step.Status().Verdict != planner.Pass {
		t.Errorf("a choice that the cluster bears out is %s", step.Status().Verdict)
	}
}

func TestMistakenMarksSayWhatThereIs(t *testing.T) {
	c := passed(t, 31)
	for want, err := range map[string]error{
		"did you mean 1.30/drain, 1.31/drain?": c.SetState("drain", planner.Done, "", sam),
		"such as 1.30/flags":                   c.SetNote("nothing", "a", sam),
		"choose one of keep, disable":          c.Choose("1.30/decision", "drop", sam),
		"is no decision":                       c.Choose("1.30/drain", "keep", sam),
	} {
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, and not %s", err, want)
		}
	}
}

func TestReadyNeedsTheManualBlockers(t *testing.T) {
	c := passed(t, 31)
	see(t, c, clusterAt(29), "1.30/etcd-backup", byHand)
	see(t, c, clusterAt(29), "1.31/drain", waiting)
	if r := c.Readiness(); r.Verdict() != Clear || r.Ready() {
		t.Error(r)
	}
	must(t, c.SetState("1.30/etcd-backup", planner.Done, "", sam))
	if got := c.Readiness().String(); got != "READY for 1.31: no check blocks, 1 check still to run before a later hop" {
		t.Error(got)
	}
	see(t, c, clusterAt(29), "1.31/etcd-backup", byHand)
	if r := c.Readiness(); r.Ready() || r.Headline() != "READY for 1.30, not yet for 1.31" || !strings.HasSuffix(r.Reasons(), "1 manual step in later hops") {
		t.Error(r)
	}
	if see(t, c, clusterAt(30), "1.31/etcd-backup", byHand); c.Readiness().Headline() != "NOT READY for 1.31" {
		t.Error(c.Readiness())
	}
	if got := New(smallPlan(29, 30)).Readiness().Verdict(); got != Incomplete {
		t.Errorf("a plan that was never scanned is %s", got)
	}
}

func TestABackupReopens(t *testing.T) {
	const day = 24 * time.Hour
	tick := func(key string) func(*Checklist) {
		return func(c *Checklist) { must(t, c.SetState(key, planner.Done, "", sam)) }
	}
	snapshot := func(age time.Duration, running catalog.Version) func(*Checklist) {
		return func(c *Checklist) {
			c.Hops[0].Baseline = planner.Baseline{"nodes": {TakenAt: noon.Add(-2 * time.Hour)}}
			_, err := c.RecordBackup(planner.Backup{TakenAt: noon.Add(-age)}, running, sam)
			must(t, err)
		}
	}
	noted := func(c *Checklist) {
		tick("1.30/etcd-backup")(c)
		must(t, c.SetNote("1.30/etcd-backup", "copied", Signature{"kim", noon.Add(day)}))
	}
	for name, c := range map[string]struct {
		key      string
		mark     func(*Checklist)
		cluster  catalog.Version
		later    time.Duration
		reopened string
	}{
		"a fresh tick":                   {"1.30/etcd-backup", tick("1.30/etcd-backup"), 29, day, ""},
		"an old tick":                    {"1.30/etcd-backup", tick("1.30/etcd-backup"), 29, day + time.Second, "is older than 24h"},
		"an old tick with a new note":    {"1.30/etcd-backup", noted, 29, day + time.Second, "is older than 24h"},
		"a hop that was made":            {"1.30/etcd-backup", tick("1.30/etcd-backup"), 30, 9 * day, ""},
		"a tick from before the hop":     {"1.31/etcd-backup", tick("1.31/etcd-backup"), 30, 0, "predates the upgrade to 1.30"},
		"an old file verified now":       {"1.30/etcd-backup", snapshot(2*day, 0), 29, 0, "is older than 24h"},
		"a snapshot ahead of the rescan": {"1.31/etcd-backup", snapshot(0, 30), 30, 0, ""},
		"the last hop's file again":      {"1.31/etcd-backup", snapshot(3*time.Hour, 30), 30, 0, "predates the upgrade to 1.30"},
	} {
		list := passed(t, 31)
		c.mark(list)
		step := see(t, list, clusterAt(c.cluster), c.key, byHand)
		reopened := list.ExpireBackups(noon.Add(c.later), day)
		if want := c.reopened != ""; reopened != want || (step.Mark.State != planner.Done) != want || !strings.HasSuffix(step.Mark.Reopened, c.reopened) {
			t.Errorf("%s: %+v", name, step.Mark)
		}
	}
	if _, err := passed(t, 30).RecordBackup(planner.Backup{}, 30, sam); err == nil {
		t.Error("recorded a backup for a hop that was made")
	}
}

func TestAWaiverDoesNotCoverASecondObjectOfTheSameName(t *testing.T) {
	c := passed(t, 30)
	see(t, c, clusterAt(29), "1.30/flags", failing("web"))
	must(t, c.SetState("1.30/flags", planner.Waived, "known", sam))
	step := see(t, c, clusterAt(29), "1.30/flags", failing("web", "web"))
	if findings := step.Result.Findings; !step.Blocks() || findings[0].New || !findings[1].New {
		t.Errorf("%+v", step)
	}
	must(t, c.SetState("1.30/flags", planner.Waived, "both are known", sam))
	if step = see(t, c, clusterAt(29), "1.30/flags", failing("web")); step.Blocks() || len(step.Fixed) != 1 {
		t.Errorf("%+v", step)
	}
}
