package checklist_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/kubestep/kubestep/catalog"
	"github.com/kubestep/kubestep/planner"
	"github.com/kubestep/kubestep/planner/checklist"
)

func filedCluster(name, uid string, version catalog.Version) planner.Cluster {
	return planner.Cluster{Origin: planner.Live, Name: name, UID: uid, Version: version}
}

// fileChecklist saves a checklist whose every step passes, as if some hours ago.
func fileChecklist(t *testing.T, folder checklist.StateFolder, cluster planner.Cluster, from, to catalog.Version, hoursAgo time.Duration) string {
	t.Helper()
	plan := planner.Plan{From: from, To: to}
	for v := from + 1; v <= to; v++ {
		plan.Hops = append(plan.Hops, planner.Hop{From: v - 1, To: v, Steps: []planner.Step{{Key: v.String() + "/a", Result: planner.Result{Verdict: planner.Pass}}}})
	}
	path := folder.Path(cluster, from, to)
	_, err := checklist.Update(path, checklist.New(plan), func(c *checklist.Checklist) error { return c.Record(planner.Update{Cluster: &cluster}) })
	if saved := time.Now().Add(-hoursAgo * time.Hour); err == nil {
		err = os.Chtimes(path, saved, saved)
	}
	if err != nil {
		t.Fatal(err)
	}
	return path
}

func TestLatestResumesTheRightChecklist(t *testing.T) {
	folder := checklist.StateFolder(t.TempDir())
	prod := filedCluster("prod", "1", 29)
	older, newer := fileChecklist(t, folder, prod, 29, 31, 3), fileChecklist(t, folder, prod, 29, 30, 2)
	fileChecklist(t, folder, prod, 28, 29, 1)
	fileChecklist(t, folder, filedCluster("prod-2", "2", 29), 29, 32, 0)

	for name, c := range map[string]struct {
		cluster  planner.Cluster
		from, to catalog.Version
		want     string
	}{
		"the newest that is unfinished":    {cluster: prod, want: newer},
		"one with the given target":        {cluster: prod, to: 31, want: older},
		"none with the given start":        {cluster: prod, from: 28},
		"a renamed context":                {cluster: filedCluster("other", "1", 29), want: newer},
		"a cluster that has just arrived":  {cluster: filedCluster("prod", "1", 30), want: newer},
		"not one that the cluster is past": {cluster: filedCluster("prod", "1", 31), want: older},
		"a new cluster under an old name":  {cluster: filedCluster("prod", "3", 29)},
		"a dump of the cluster":            {cluster: planner.Cluster{Origin: planner.Dump, Name: "prod", UID: "1", Version: 29}},
		"an unreachable cluster, by name":  {cluster: filedCluster("prod", "", 0), want: newer},
	} {
		if got, _, err := folder.Latest(c.cluster, c.from, c.to); got != c.want || err != nil {
			t.Errorf("%s: got %q, %v; want %q", name, got, err, c.want)
		}
	}
}

func TestLatestDoesNotPassOverADamagedChecklist(t *testing.T) {
	folder, prod := checklist.StateFolder(t.TempDir()), filedCluster("prod", "1", 29)
	path := fileChecklist(t, folder, prod, 29, 30, 0)
	if err := os.WriteFile(path, []byte("{"), 0o600); err != nil {
		t.Fatal(err)
	}
	if _, _, err := folder.Latest(prod, 0, 0); err == nil || !strings.Contains(err.Error(), path) {
		t.Errorf("got %v, and want an error that names %s", err, path)
	}
}

func TestAnyContextsNameStaysInsideTheStateFolder(t *testing.T) {
	base := t.TempDir()
	t.Setenv("XDG_STATE_HOME", base)
	folder, err := checklist.UserStateFolder()
	if err != nil {
		t.Fatal(err)
	}
	for _, name := range []string{"../../up", "arn:aws:eks:eu-west-1:1:cluster/prod", "本番", "", strings.Repeat("x", 300)} {
		path := fileChecklist(t, folder, filedCluster(name, "uid "+name, 29), 29, 30, 0)
		if filepath.Dir(filepath.Dir(path)) != filepath.Join(base, "kubestep") {
			t.Errorf("%q is saved as %s", name, path)
		}
	}
}
