package check

import (
	"strings"
	"testing"

	"github.com/kubestep/kubestep/catalog"
	"github.com/kubestep/kubestep/planner/source"
)

// eachBuiltinItem visits the items of each release, and those of every hop once.
func eachBuiltinItem(visit func(release string, item *catalog.Item)) {
	c := &catalog.Catalog{}
	oldest, newest := c.Range()
	everyHop := map[string]bool{}
	for _, item := range c.Release(newest + 1).Items {
		everyHop[item.ID] = true
		visit("every", &item)
	}
	for v := oldest + 1; v <= newest; v++ {
		for _, item := range c.Release(v).Items {
			if !everyHop[item.ID] {
				visit(v.String(), &item)
			}
		}
	}
}

func TestBuiltinProbesCompile(t *testing.T) {
	eachBuiltinItem(func(release string, item *catalog.Item) {
		for _, problem := range Lint(item) {
			t.Errorf("%s/%s", release, problem.Message)
		}
	})
}

// Real objects leave out any field, and a predicate that trips on one makes its step unknown.
func TestBuiltinPredicatesSurviveBareObjects(t *testing.T) {
	bare := parseObjects(t, `
{apiVersion: v1, kind: Bare, metadata: {name: a}}
---
{apiVersion: v1, kind: Bare, metadata: {name: a, labels: {}, annotations: {}}, spec: {}, status: {}}
---
{metadata: {}, spec: {containers: [{name: a}], volumes: [{name: a}], tolerations: [{}], affinity: {}, securityContext: {}}}`)
	eachBuiltinItem(func(release string, item *catalog.Item) {
		for _, probe := range item.Probes() {
			var inputs []map[string]any
			var p *predicate
			switch {
			case probe.Objects != nil:
				p, _ = compilePredicate(objectEnv(), probe.Objects.Where, "")
				inputs = append(inputs, objectVariables(bare[0].Fields()), objectVariables(bare[1].Fields()))
			case probe.Pods != nil:
				p, _ = compilePredicate(podEnv(), probe.Pods.Where, "")
				empty := source.Fields{"metadata": map[string]any{}, "spec": map[string]any{}}
				inputs = append(inputs, podVariables(podSpec{pod: empty}), podVariables(podSpec{pod: bare[2].Fields()}))
			}
			for i := 0; p != nil && i < len(inputs); i++ {
				if _, _, err := p.match(inputs[i]); err != nil {
					t.Errorf("%s/%s: %v", release, item.ID, err)
				}
			}
		}
	})
}

// testedInGo names the steps whose checks need what a case cannot hold, such as an earlier scan, and the test of each.
var testedInGo = map[string]func(*testing.T){
	"every/files-volume-plugins": TestFilesAreCheckedForPluginsThatWentEarlier,
	"every/start-host-files":     TestHostSearchIsForHostsOfOnesOwn,
	"every/api-files-read":       TestFilesReadSaysWhatWasExamined,
	"1.9/restore-webhooks":       TestWebhooksMustComeBackAfter19,
	"every/skew-schedule":        TestSkewOverSeveralHops,
	"every/drain-by-node":        TestDrainByNode,
	"every/addon-overview":       TestAddonsOverSeveralHops,
	"every/addon-no-data":        TestAddonWithoutDataIsSaid,
	"every/health-certificates":  TestExpiringCertificates,
}

func TestBuiltinChecksHaveCases(t *testing.T) {
	covered := map[string]bool{}
	for name, cases := range caseFiles(t) {
		for _, c := range cases {
			covered[strings.Split(name, "-")[0]+"/"+c.Step] = true
		}
	}
	eachBuiltinItem(func(release string, item *catalog.Item) {
		key := release + "/" + item.ID
		if len(item.Check.Find)+len(item.Check.When) > 0 && !covered[key] && testedInGo[key] == nil {
			t.Errorf("%s has a check, and no case in testdata/cases", key)
		}
	})
}
