package catalog

import (
	"strings"
	"testing"
)

func TestUnknownNames(t *testing.T) {
	settings := func(component Component, probe SettingsProbe) Item {
		probe.Components = []Component{component}
		return Item{Check: Check{Find: []Probe{{Settings: &probe}}}}
	}
	objects := func(resource string) Item {
		return Item{Check: Check{Find: []Probe{{Objects: &ObjectsProbe{Resources: []string{resource}}}}}}
	}
	for _, c := range []struct {
		wrong, right Item
		says         string
	}{
		{settings(Scheduler, SettingsProbe{Flag: "max-pods"}), settings(Kubelet, SettingsProbe{Flag: "max-pods"}), "kube-scheduler"},
		{settings(APIServer, SettingsProbe{Flag: "oidc-issuer"}), settings(Etcd, SettingsProbe{Flag: "anything"}), "there is oidc-issuer-url"},
		{settings(Kubelet, SettingsProbe{Gate: "EtcdLearnerMode"}), settings(KubeadmTool, SettingsProbe{Gate: "EtcdLearnerMode"}), "EtcdLearnerMode"},
		{settings(APIServer, SettingsProbe{Plugin: "PodPresets"}), settings(APIServer, SettingsProbe{Plugin: "PodPreset"}), "PodPresets"},
		{objects("deployments"), objects("deployments.example.com"), "deployments"},
		{Item{Why: "`--feature-gates=NodeSwap=true,Sidecars=true`"}, Item{Why: "`--feature-gates=NodeSwap=true`"}, "Sidecars"},
		{Item{Fix: "Run `kubelet --maxpods=9`."}, Item{Fix: "Run `kubelet --max-pods=9`, not `helm --maxpods`."}, "--maxpods"},
		{Item{Fix: "Move to batch/v2."}, Item{Fix: "Move to batch/v1 or example.com/v2."}, "batch/v2"},
	} {
		if problems := c.wrong.UnknownNames(); len(problems) != 1 || !strings.Contains(problems[0].Message, c.says) {
			t.Errorf("want one problem with %q, got %v", c.says, problems)
		}
		if problems := c.right.UnknownNames(); len(problems) > 0 {
			t.Errorf("beside %q: %v", c.says, problems)
		}
	}
}

func TestStartTablesAgreeWithEachOther(t *testing.T) {
	tables := startTables()
	if len(tables.byKey) != len(tables.facts) {
		t.Error("a setting has two rows")
	}
	for _, fact := range tables.values {
		for _, component := range fact.components {
			for _, name := range fact.flags {
				// A component may have only the field.
				flag := findSetting(flagKind, Component(component), name)
				if flag == nil && fact.field == "" || flag != nil && flag.at(fact.since).State != "yes" {
					t.Errorf("%s --%s must still exist in %s", component, name, fact.since)
				}
			}
		}
		if fact.advice == "" || !fact.holdsAt(fact.since) {
			t.Errorf("the row for %v %s needs advice, and an until that is not before %s", fact.flags, fact.field, fact.since)
		}
	}
	for _, need := range tables.needs {
		if findSetting(gateKind, APIServer, need.gate) == nil || findSetting(gateKind, APIServer, need.needs) == nil {
			t.Errorf("%s or %s is no gate", need.gate, need.needs)
		}
	}
	for _, dates := range Calendar() {
		if refusals := (&Settings{Component: APIServer}).RefusedAt(dates.Version); len(refusals) > 0 {
			t.Errorf("%s refuses its own defaults: %v", dates.Version, refusals)
		}
	}
}

func TestNotesListWhatAHopRefusesAndNoMore(t *testing.T) {
	text := startFacts["control-plane-refuses"](31)
	for name, want := range map[string]bool{
		"`--volume-host-cidr-denylist`": true, "`PersistentVolumeLabel`": true, "`DisableCloudProviders`": true, "`resource.k8s.io/v1alpha2`": true,
		"`gce`": true, "`SecurityContextDeny`": false, "`--keep-terminated-pod-volumes`": false,
	} {
		if strings.Contains(text, name) != want {
			t.Errorf("%s: want %v in\n%s", name, want, text)
		}
	}
}
