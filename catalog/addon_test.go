package catalog

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestBuiltinAddonsAreValid(t *testing.T) {
	for _, addon := range embeddedFile("data/addons.yaml")[0].Addons {
		if faults := addon.faults(false); len(faults) > 0 || addon.Link == "" && len(addon.Releases) > 0 {
			t.Errorf("%s: link %q, %v", addon.Name, addon.Link, faults)
		}
	}
}

func TestFaultyAddonRowsAreNamedByLine(t *testing.T) {
	for entry, want := range map[string]string{
		`{name: billing}`: "needs images or runtime",
		`{name: billing, images: ["acme/billing:2.1"]}`:                                          "without a tag",
		`{name: calico, releases: [{version: latest, min: 1.27}]}`:                               "must be a minor or a patch",
		`{name: calico, releases: [{version: "99999999999999999999.1", min: 1.27}]}`:             "must be a minor or a patch",
		`{name: calico, releases: [{version: 3.40}]}`:                                            "needs min or max",
		`{name: calico, releases: [{version: 3.40, min: 1.30, max: 1.9}]}`:                       "min above its max",
		`{name: calico, releases: [{version: 3.40, min: 1.30, basis: hoped}]}`:                   "use one of supported",
		`{name: calico, releases: [{version: 3.40, min: 1.30, max: 1.31, basis: minimum-only}]}`: "has no max",
		`{name: calico, image: [calico]}`:                                                        `unknown key "image"`,
	} {
		dir := t.TempDir()
		if err := os.WriteFile(filepath.Join(dir, "team.yaml"), []byte("# ours\naddons:\n  - "+entry), 0o600); err != nil {
			t.Fatal(err)
		}
		_, problems := (&Catalog{}).AddDir(dir)
		if len(problems) != 1 || problems[0].Line != 3 || !strings.Contains(problems[0].Message, want) {
			t.Errorf("%s: got %v, want %q", entry, problems, want)
		}
	}
}

func TestEveryBehaviourHasARelease(t *testing.T) {
	for _, behaviour := range []Behaviour{
		ServesReadyz, KubeadmMigratesCorefile, KubeadmRunsJob, EvictsPendingPods, EvictsUnreadyPods, LabelsNamespaces, EmptyBudgetSelectsAll,
	} {
		if oldest, newest := (&Catalog{}).Range(); oldest.Has(behaviour) || !newest.Has(behaviour) {
			t.Errorf("%s does not arrive between %s and %s", behaviour, oldest, newest)
		}
	}
}
