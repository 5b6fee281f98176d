package checklist

import (
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/kubestep/kubestep/catalog"
	"github.com/kubestep/kubestep/planner"
)

func TestStepsFreezeOnlyWhenTheyAreOver(t *testing.T) {
	type sight struct {
		server, kubelet catalog.Version
		result          planner.Result
	}
	bad := failing("a")
	for name, c := range map[string]struct {
		key     string
		sights  []sight
		verdict planner.Verdict
		frozen  bool
	}{
		"a pass keeps its evidence":                 {"1.30/flags", []sight{{29, 29, passing}, {30, 30, unseen}}, planner.Pass, true},
		"a failure that is still there counts":      {"1.30/flags", []sight{{29, 29, bad}, {30, 30, bad}, {31, 31, bad}}, planner.Fail, false},
		"a failure that no longer shows is kept":    {"1.30/flags", []sight{{29, 29, bad}, {30, 30, passing}, {30, 30, passing}}, planner.Fail, true},
		"a failure that shows again counts again":   {"1.30/flags", []sight{{29, 29, bad}, {30, 30, passing}, {30, 30, bad}}, planner.Fail, false},
		"a failure mended after the hop passes":     {"1.30/flags", []sight{{29, 29, bad}, {30, 30, bad}, {30, 30, passing}}, planner.Pass, true},
		"a denied read does not end a failure":      {"1.30/flags", []sight{{29, 29, bad}, {30, 30, unseen}}, planner.Fail, false},
		"what was never seen stays unknown":         {"1.30/flags", []sight{{29, 29, unseen}, {30, 30, unseen}}, planner.Unknown, false},
		"old nodes can still be bitten":             {"1.30/flags", []sight{{29, 29, passing}, {30, 29, bad}}, planner.Fail, false},
		"a plan from behind the cluster fails":      {"1.30/flags", []sight{{31, 31, bad}}, planner.Fail, false},
		"a plan from behind the cluster passes":     {"1.30/flags", []sight{{31, 31, passing}}, planner.Pass, true},
		"and fails at a later look":                 {"1.30/flags", []sight{{31, 31, passing}, {31, 31, bad}}, planner.Fail, false},
		"what could not show before can fail":       {"1.30/flags", []sight{{29, 29, byHand}, {30, 30, bad}}, planner.Fail, false},
		"a rollback thaws":                          {"1.30/flags", []sight{{29, 29, passing}, {30, 30, passing}, {29, 29, bad}}, planner.Fail, false},
		"the next hop takes over today's state":     {"1.30/drain", []sight{{29, 29, passing}, {30, 29, bad}}, planner.Pass, true},
		"the last hop has drains to come":           {"1.31/drain", []sight{{30, 30, passing}, {31, 30, bad}}, planner.Fail, false},
		"and is over once they are done":            {"1.31/drain", []sight{{30, 30, passing}, {31, 31, bad}}, planner.Pass, true},
		"a moment that was missed does not apply":   {"1.31/drain", []sight{{29, 29, waiting}, {31, 31, bad}}, planner.NotApplicable, true},
		"what waited is checked":                    {"1.30/verify", []sight{{29, 29, waiting}, {30, 30, bad}}, planner.Fail, false},
		"also after two hops at once":               {"1.30/verify", []sight{{29, 29, waiting}, {31, 31, bad}}, planner.Fail, false},
		"a later hop's damage is not this hop's":    {"1.30/verify", []sight{{30, 30, passing}, {31, 31, bad}}, planner.Pass, true},
		"a later hop does not excuse this one's":    {"1.30/verify", []sight{{30, 30, bad}, {31, 31, bad}}, planner.Fail, false},
		"a manual step is over when its hop is too": {"1.30/etcd-backup", []sight{{29, 29, byHand}, {30, 30, byHand}}, planner.Manual, true},
	} {
		t.Run(name, func(t *testing.T) {
			list := New(smallPlan(29, 31))
			var step *planner.Step
			for _, s := range c.sights {
				cluster := clusterAt(s.server)
				cluster.OldestKubelet = s.kubelet
				step = see(t, list, cluster, c.key, s.result)
			}
			status := step.Status()
			if status.Verdict != c.verdict || step.Frozen != c.frozen || (status.Verdict == planner.Fail) != (len(status.Findings) > 0) {
				t.Errorf("got %s, frozen %v, with %v", status.Verdict, step.Frozen, status.Findings)
			}
		})
	}
}

func TestAFrozenFailureIsCountedAloud(t *testing.T) {
	c := passed(t, 30)
	see(t, c, clusterAt(29), "1.30/flags", failing("a"))
	see(t, c, clusterAt(30), "1.30/flags", passing)
	if got := c.Readiness().String(); got != "UPGRADED to 1.30: no check blocks, 1 earlier failure on record" {
		t.Error(got)
	}
}

func TestTheNextHopBecomesCurrent(t *testing.T) {
	c := passed(t, 31)
	for _, s := range []struct {
		server  catalog.Version
		result  planner.Result
		current catalog.Version
	}{{29, waiting, 30}, {30, failing("a"), 30}, {30, passing, 31}, {30, failing("a"), 30}, {31, failing("a"), 31}} {
		if see(t, c, clusterAt(s.server), "1.30/verify", s.result); c.CurrentHop().To != s.current {
			t.Errorf("on %s with %s, the current hop is %s", s.server, s.result.Verdict, c.CurrentHop().To)
		}
	}
}

func TestARescanShowsWhatIsNewAndWhatIsFixed(t *testing.T) {
	c := New(smallPlan(29, 30))
	partial := failing("c")
	partial.Gaps = unseen.Gaps
	for i, s := range []struct {
		result       planner.Result
		fresh, fixed []string
	}{
		{failing("a", "b"), nil, nil},
		{failing("b", "c"), []string{"c"}, []string{"a"}},
		{partial, nil, nil},
		{failing("b", "c"), nil, nil},
		{passing, nil, []string{"b", "c"}},
		{passing, nil, nil},
	} {
		step := see(t, c, clusterAt(29), "1.30/flags", s.result)
		var fresh, fixed []string
		for _, f := range step.Result.Findings {
			if f.New {
				fresh = append(fresh, f.Name)
			}
		}
		for _, f := range step.Fixed {
			fixed = append(fixed, f.Name)
		}
		if !slices.Equal(fresh, s.fresh) || !slices.Equal(fixed, s.fixed) {
			t.Errorf("scan %d: new %v, fixed %v", i+1, fresh, fixed)
		}
	}
}

func TestAnotherClusterIsRefused(t *testing.T) {
	for name, c := range map[string]struct {
		other   planner.Cluster
		belongs bool
	}{
		"another UID":            {planner.Cluster{Origin: planner.Live, Name: "prod", UID: "uid-2"}, false},
		"files":                  {planner.Cluster{Origin: planner.Files}, false},
		"no UID, another server": {planner.Cluster{Origin: planner.Live, Server: "https://127.0.0.1:2"}, false},
		"renamed":                {planner.Cluster{Origin: planner.Live, Name: "admin", Server: "https://127.0.0.1:2", UID: "uid-1"}, true},
		"its dump":               {planner.Cluster{Origin: planner.Dump, UID: "uid-1"}, true},
	} {
		list := passed(t, 30)
		before := list.Clone()
		err := list.Record(planner.Update{Cluster: &c.other, Results: map[string]planner.Result{"1.30/flags": failing("a")}})
		if (err == nil) != c.belongs || !c.belongs && !cmp.Equal(before, list) {
			t.Errorf("%s: got %v", name, err)
		}
	}
}

func TestAdoptKeepsMarksAndFlagsChangedSteps(t *testing.T) {
	c := passed(t, 30)
	c.Hops[0].Baseline = planner.Baseline{"nodes": {}}
	c.Hops[0].Steps[3].Custom = true
	for _, key := range []string{"1.30/flags", "1.30/drain", "1.30/etcd-backup"} {
		must(t, c.SetState(key, planner.Done, "", sam))
	}
	plan := smallPlan(29, 31)
	steps := plan.Hops[0].Steps
	steps[0].Digest, steps[4].Digest = "second", "second"
	plan.Hops[0].Steps = []planner.Step{steps[0], steps[2], steps[4]}
	must(t, c.Adopt(plan))

	type state struct {
		Mark    planner.State
		Verdict planner.Verdict
		Changed bool
	}
	got := map[string]state{}
	for _, step := range c.Hops[0].Steps {
		got[step.ID()] = state{step.Mark.State, step.Result.Verdict, step.Changed}
	}
	want := map[string]state{
		"flags": {planner.Done, planner.Pass, true}, "etcd-backup": {planner.Done, planner.Pass, false}, "decision": {planner.Unmarked, planner.Pass, false},
		"drain": {planner.Done, planner.NotApplicable, false}, "verify": {planner.Unmarked, planner.Unknown, false},
	}
	if diff := cmp.Diff(want, got); diff != "" || c.To != 31 || c.Hops[0].Baseline == nil {
		t.Error(diff, c.To, c.Hops[0].Baseline)
	}
	if err := c.Adopt(smallPlan(30, 31)); err == nil || c.From != 29 {
		t.Errorf("a hop with marks was dropped: %v", err)
	}
}

func TestWhatGoesWithTheUpgradeIsNotCalledFixed(t *testing.T) {
	c := passed(t, 30)
	see(t, c, clusterAt(29), "1.30/flags", failing("a", "b", "c"))
	if step := see(t, c, clusterAt(30), "1.30/flags", failing("a", "b")); !step.Blocks() || len(step.Fixed) > 0 {
		t.Errorf("%+v", step)
	}
	if step := see(t, c, clusterAt(30), "1.30/flags", failing("a")); len(step.Fixed) != 1 {
		t.Errorf("%+v", step)
	}
}
