package catalog

import (
	"strings"
	"testing"
)

func TestKnownAPIFates(t *testing.T) {
	for _, c := range []struct {
		apiVersion, kind string
		removed, running Version
		successor        string
	}{
		{"extensions/v1beta1", "Deployment", 16, 8, "apps/v1"},
		{"extensions/v1beta1", "Ingress", 22, 15, "networking.k8s.io/v1"},
		{"extensions/v1beta1", "PodSecurityPolicy", 16, 15, "policy/v1beta1"},
		{"extensions/v1beta1", "PodSecurityPolicy", 16, 25, ""},
		{"policy/v1beta1", "PodSecurityPolicy", 25, 24, ""},
		{"apiregistration.k8s.io/v1beta1", "APIService", 22, 21, "apiregistration.k8s.io/v1"},
		{"storage.k8s.io/v1beta1", "CSIDriver", 22, 21, "storage.k8s.io/v1"},
		{"events.k8s.io/v1beta1", "Event", 25, 24, "events.k8s.io/v1"},
		{"autoscaling/v2beta1", "HorizontalPodAutoscaler", 25, 24, "autoscaling/v2"},
		{"autoscaling/v2beta1", "HorizontalPodAutoscaler", 25, 22, "autoscaling/v2beta2"},
		{"flowcontrol.apiserver.k8s.io/v1beta1", "FlowSchema", 26, 25, "flowcontrol.apiserver.k8s.io/v1beta2"},
		{"flowcontrol.apiserver.k8s.io/v1beta2", "FlowSchema", 29, 28, "flowcontrol.apiserver.k8s.io/v1beta3"},
		{"flowcontrol.apiserver.k8s.io/v1beta2", "FlowSchema", 29, 30, "flowcontrol.apiserver.k8s.io/v1"},
	} {
		api, _ := FindAPI(c.apiVersion, c.kind)
		if successor, _ := api.Successor(c.running); api.Removed != c.removed || successor.APIVersion() != c.successor {
			t.Errorf("%s %s on %s: removed in %s, for %q", c.apiVersion, c.kind, c.running, api.Removed, successor.APIVersion())
		}
	}
}

func TestAPITableIsSound(t *testing.T) {
	for _, api := range APIs() {
		stable := !strings.Contains(api.Version, "alpha") && !strings.Contains(api.Version, "beta")
		if stable && api.Removed+api.Planned != 0 || api.Introduced == 0 || api.Resource == "" || api.Removed != 0 && api.Removed <= api.Introduced {
			t.Errorf("%+v", api)
		}
	}
	for _, shape := range apiShapes() {
		for kind := range strings.FieldsSeq(shape["kinds"]) {
			for apiVersion := range strings.FieldsSeq(shape["from"] + " " + shape["to"]) {
				if _, ok := FindAPI(apiVersion, kind); !ok {
					t.Errorf("a shape change names the unknown %s %s", apiVersion, kind)
				}
			}
		}
	}
}

func TestAPITexts(t *testing.T) {
	for text, want := range map[string]string{
		removedAPIsText(25):    "- `batch/v1beta1` CronJob: use `batch/v1`, served from 1.21.",
		removedAPIsText(30):    "1.30 has no API removals.",
		removedAPIsText(38):    "planned for 1.38, and are not confirmed",
		deprecatedAPIsText(21): "- `policy/v1beta1` PodSecurityPolicy: removed in 1.25; no replacement.",
	} {
		if !strings.Contains(text, want) {
			t.Errorf("%q is not in:\n%s", want, text)
		}
	}
}
