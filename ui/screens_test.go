package ui

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/kubestep/kubestep/planner"
)

var update = flag.Bool("update", false, "rewrite the snapshots in testdata/ui")

func halfWay() planner.Rollout {
	return planner.Rollout{
		Target:       30,
		ControlPlane: []planner.Member{{Name: "kube-apiserver", Version: "v1.30.14", Upgraded: true, Ready: true}, {Name: "kube-scheduler-cp-1", Version: "v1.29.8", Ready: true}},
		Nodes: []planner.Member{
			{Name: "cp-1", Version: "v1.30.14", Upgraded: true, Ready: true}, {Name: "worker-1", Version: "v1.29.8", Ready: true},
			{Name: "worker-2", Version: "v1.30.14", Upgraded: true},
		},
	}
}

// arrive upgrades the cluster to 1.30.
func (w *world) arrive() {
	w.cluster.Version, w.cluster.GitVersion, w.now = 30, "v1.30.14", w.now.Add(time.Hour)
	w.results["1.30/version"], w.results["1.30/control-plane"] = planner.Result{Verdict: planner.Pass}, planner.Result{Verdict: planner.Pass}
	w.rollout = planner.Rollout{Target: 30, ControlPlane: halfWay().ControlPlane[:1], Nodes: halfWay().Nodes[:1]}
}

var screens = map[string]func(d *driver){
	"connecting":         func(d *driver) { d.paused = true; d.start() },
	"unreachable":        func(d *driver) { d.connectErr = errRefused; d.start() },
	"logged-out":         func(d *driver) { d.connectErr = errLoggedOut; d.start() },
	"contexts":           func(d *driver) { d.connectErr = errRefused; d.start().press("c") },
	"picker":             func(d *driver) { d.settled = false; d.start() },
	"picker-provisional": func(d *driver) { d.settled = false; d.start().press("G") },
	"picker-start":       func(d *driver) { d.settled = false; d.start().press("tab g") },
	"notes-unchecked":    func(d *driver) { d.connectErr = errRefused; d.start().press("n") },
	"demo":               func(d *driver) { d.connectErr = errRefused; d.start().press("d") },
	"scanning":           (*driver).startMidScan,
	"main":               func(d *driver) { d.start() },
	"detail":             func(d *driver) { d.start().press("enter") },
	"detail-end":         func(d *driver) { d.start().press("enter G") },
	"many-findings":      func(d *driver) { d.start().goTo("budgets").press("enter") },
	"all-findings":       func(d *driver) { d.start().goTo("budgets").press("f") },
	"unknown":            func(d *driver) { d.start().goTo("clients").press("enter") },
	"table":              func(d *driver) { d.start().goTo("addons").press("enter") },
	"folds":              func(d *driver) { d.start().press("G enter k enter") },
	"forecast":           func(d *driver) { d.start().press("]") },
	"many-hops":          func(d *driver) { d.settled = false; d.start().press("tab g tab G enter [[[[[[[[[") },
	"note":               func(d *driver) { d.start().press("m").paste("asked the mesh team") },
	"waive":              func(d *driver) { d.start().press("w enter") },
	"waived":             func(d *driver) { d.start().press("w").paste("removed for the window").press("enter enter") },
	"ticked-failure":     func(d *driver) { d.start().press("space") },
	"decision":           func(d *driver) { d.start().goTo("force-detach").press("space") },
	"decided":            func(d *driver) { d.start().goTo("force-detach").press("space j enter enter G") },
	"search":             func(d *driver) { d.start().press("/ web-3") },
	"search-nothing":     func(d *driver) { d.start().press("/ zebra enter") },
	"areas":              func(d *driver) { d.start().press("a") },
	"area":               func(d *driver) { d.start().press("a j enter") },
	"copy":               func(d *driver) { d.start().press("y") },
	"export":             func(d *driver) { d.start().press("e") },
	"export-path":        func(d *driver) { d.start().press("e enter") },
	"export-replace":     func(d *driver) { d.start().press("e enter enter e enter enter") },
	"help":               func(d *driver) { d.start().press("?") },
	"help-end":           func(d *driver) { d.start().press("? G") },
	"too-small":          func(d *driver) { d.start().resize(d.m.width/2, 10) },
	"not-saved":          func(d *driver) { d.saveErr = errDiskFull; d.start().press("space") },
	"watch":              func(d *driver) { d.start().arrive(); d.rollout = halfWay(); d.press("W") },
	"watch-restart":      func(d *driver) { d.rollout = halfWay(); d.start().press("W"); d.scanErr = errRefused; d.wait() },
	"watch-complete":     func(d *driver) { d.mend(); d.start().press("W"); d.arrive(); d.wait() },
	"ready":              func(d *driver) { d.mend(); d.start().press("space") },
	"backup":             func(d *driver) { d.start().goTo(planner.BackupStep).press("b") },
	"backup-done":        func(d *driver) { d.start().goTo(planner.BackupStep).press("enter b enter") },
	"copied":             func(d *driver) { d.start().press("y enter") },
	"exported":           func(d *driver) { d.start().press("e enter enter") },
	"picker-no-cluster":  func(d *driver) { d.connectErr, d.settled = errRefused, false; d.start().press("n") },
	"starts-too-late":    func(d *driver) { d.cluster.Version, d.cluster.GitVersion = 28, "v1.28.3"; d.start() },
	"dump":               func(d *driver) { d.cluster.Origin = planner.Dump; d.start() },
	"files":              func(d *driver) { d.cluster = planner.Cluster{Origin: planner.Files, Name: "deploy"}; d.start() },
	"watch-asking":       func(d *driver) { d.start().paused = true; d.press("W") },
	"watch-logged-out":   func(d *driver) { d.start().scanErr = errLoggedOut; d.press("W") },
	"backup-failed":      func(d *driver) { d.backupErr = errDiskFull; d.start().press("b enter") },
	"table-too-wide": func(d *driver) {
		d.results["addons"].Table.Rows[0][2] = strings.Repeat("untested: 1.15 before; ", 3) + "then restart"
		d.start().goTo("addons").press("enter")
	},
	"backup-running": func(d *driver) {
		d.start().goTo(planner.BackupStep).paused = true
		d.press("b enter").queue[0]()
	},
	"backup-on-node": func(d *driver) {
		d.backupErr, d.onNode = textError("cannot reach etcd at https://127.0.0.1:2379: connection refused"), "sudo kubestep backup etcd --file etcd.db"
		d.start().goTo(planner.BackupStep).press("b enter")
	},
	"scan-failed": func(d *driver) {
		d.start()
		d.scanErr, d.now = errLoggedOut, noon.Add(3*time.Hour)
		d.press("r")
	},
	"new-and-fixed": func(d *driver) {
		d.start().goTo("budgets").press("w known enter")
		d.results["webhooks"], d.results["budgets"] = planner.Result{Verdict: planner.Pass}, planner.Result{Verdict: planner.Fail, Findings: budgets(8).Findings[6:]}
		d.press("enter r")
	},
	"changed": func(d *driver) {
		d.start().goTo(planner.BackupStep).press("space")
		_, step := d.saved.Find("1.30/" + planner.BackupStep)
		step.Changed, d.changedElsewhere = true, true
		d.wait()
	},
	"finished-hop": func(d *driver) {
		d.mend()
		d.start().press("space").goTo("force-detach").press("space enter")
		d.arrive()
		d.press("r [")
	},
	"japanese": func(d *driver) {
		d.cluster.Name = "本番クラスター・東京リージョン・決済サービス専用・第二世代"
		d.start().press("m").paste(strings.Repeat("アップグレードの前に担当者へ確認すること。", 3)).press("enter enter m")
	},
}

func TestScreens(t *testing.T) {
	for name, reach := range screens {
		t.Run(name, func(t *testing.T) {
			var snapshot strings.Builder
			for _, size := range [][2]int{{80, 24}, {120, 30}} {
				d := newDriver(t, size[0], size[1])
				reach(d)
				d.checkFrame()
				if wide := d.m.width > 100 && d.m.page == d.m.board && d.m.dialog == nil; wide {
					d.see("e export")
				}
				fmt.Fprintf(&snapshot, "== %dx%d\n%s\n", d.m.width, d.m.height, d.screen())
			}
			compareSnapshot(t, name, snapshot.String())
			d := newDriver(t, 80, 24)
			reach(d)
			d.resize(minWidth, minHeight)
			d.checkFrame()
		})
	}
}

func TestColours(t *testing.T) {
	for name, noColor := range map[string]bool{"colours": false, "no-color": true} {
		d := newDriver(t, 100, 24)
		d.m.theme = newTheme(d.m.Renderer, noColor)
		compareSnapshot(t, name, strings.ReplaceAll(d.start().m.View(), "\x1b", "␛")+"\n")
	}
}

func compareSnapshot(t *testing.T, name, got string) {
	t.Helper()
	path := filepath.Join("..", "testdata", "ui", name+".golden")
	if *update {
		if err := os.WriteFile(path, []byte(got), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	want, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	if diff := cmp.Diff(strings.Split(string(want), "\n"), strings.Split(got, "\n")); diff != "" {
		t.Errorf("%s differs; if that is meant, run `go test ./ui -update`\n%s", path, diff)
	}
}
