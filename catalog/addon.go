package catalog

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"sync"

	"k8s.io/apimachinery/pkg/util/version"
)

// Addon is a program that runs in or under a cluster, with the Kubernetes versions that its releases fit.
type Addon struct {
	Name string `yaml:"name"`
	// Images are ends of repositories. Runtime is the name that a node reports, for a container runtime.
	Images  []string `yaml:"images"`
	Runtime string   `yaml:"runtime"`
	// VersionFrom is `tag` or `label` where only that tells the version. Otherwise the label stands in for the tag.
	VersionFrom string `yaml:"versionFrom"`
	// KnownUpTo is the newest Kubernetes that the source knew. A range that ends there says nothing of later ones.
	KnownUpTo Version        `yaml:"knownUpTo"`
	Retired   string         `yaml:"retired"`
	Advice    string         `yaml:"advice"`
	Link      string         `yaml:"link"`
	Releases  []AddonRelease `yaml:"releases"`

	line, entries int
}

// AddonRelease holds from its version to the end of that minor, or to the next row of the same basis.
type AddonRelease struct {
	Version string  `yaml:"version"`
	Min     Version `yaml:"min"`
	Max     Version `yaml:"max"`
	Basis   Basis   `yaml:"basis"`

	start *version.Version
	// openEnded means that Max is where the source ends, not the release.
	openEnded bool
	// entry counts the entries that were merged up to this row's. A later one outranks an earlier.
	entry int
}

// Basis is what a range rests on.
type Basis string

// The bases. The last two are no limits.
const (
	Supported    Basis = "supported"
	Tested       Basis = "tested"
	MinimumOnly  Basis = "minimum-only"
	Shipped      Basis = "shipped"
	BuiltAgainst Basis = "built-against"
)

var bases = []Basis{Supported, Tested, MinimumOnly, Shipped, BuiltAgainst}

var builtinAddons = sync.OnceValue(func() []Addon {
	var addons []Addon
	for _, addon := range embeddedFile("data/addons.yaml")[0].Addons {
		addons = mergeAddon(addons, addon)
	}
	return addons
})

// Addons lists the built-in add-ons and a team's own. They must not be changed.
func (c *Catalog) Addons() []Addon {
	if c.addons == nil {
		return builtinAddons()
	}
	return c.addons
}

func (c *Catalog) addAddons(path string, addons []Addon) []Problem {
	var problems []Problem
	for _, addon := range addons {
		faults := addon.faults(slices.ContainsFunc(c.Addons(), func(known Addon) bool { return known.Name == addon.Name }))
		for _, fault := range faults {
			problems = append(problems, Problem{path, addon.line, strings.TrimPrefix(addon.Name+": "+fault, ": ")})
		}
		if len(faults) == 0 {
			c.addons = mergeAddon(slices.Clone(c.Addons()), addon)
		}
	}
	return problems
}

// mergeAddon adds an entry, or adds to the one of the same name. New rows replace all the old ones of their minor
// from their patch on, whatever their basis.
func mergeAddon(addons []Addon, entry Addon) []Addon {
	index := slices.IndexFunc(addons, func(known Addon) bool { return known.Name == entry.Name })
	if index < 0 {
		index, addons = len(addons), append(addons, Addon{Name: entry.Name})
	}
	a, rows := &addons[index], slices.Clone(entry.Releases)
	a.entries++
	for i := range rows {
		rows[i].start, rows[i].Basis = version.MustParseGeneric(rows[i].Version), cmp.Or(rows[i].Basis, Supported)
		rows[i].openEnded, rows[i].entry = entry.KnownUpTo != 0 && rows[i].Max >= entry.KnownUpTo, a.entries
	}
	a.Releases = append(slices.DeleteFunc(slices.Clone(a.Releases), func(old AddonRelease) bool {
		return slices.ContainsFunc(rows, func(row AddonRelease) bool { return row.holdsFor(old.start) })
	}), rows...)
	slices.SortStableFunc(a.Releases, func(x, y AddonRelease) int { return compareVersions(x.start, y.start) })
	a.Images = slices.Concat(a.Images, entry.Images)
	a.Runtime, a.VersionFrom = cmp.Or(entry.Runtime, a.Runtime), cmp.Or(entry.VersionFrom, a.VersionFrom)
	a.Retired, a.Advice, a.Link = cmp.Or(entry.Retired, a.Retired), cmp.Or(entry.Advice, a.Advice), cmp.Or(entry.Link, a.Link)
	return addons
}

func compareVersions(a, b *version.Version) int {
	return cmp.Or(cmp.Compare(a.Major(), b.Major()), cmp.Compare(a.Minor(), b.Minor()), cmp.Compare(a.Patch(), b.Patch()))
}

func (r AddonRelease) holdsFor(v *version.Version) bool {
	return r.start.Major() == v.Major() && r.start.Minor() == v.Minor() && r.start.Patch() <= v.Patch()
}

var (
	addonVersionPattern = regexp.MustCompile(`^v?(0|[1-9]\d{0,8})(\.\d{1,9}){1,2}$`)
	addonImagePattern   = regexp.MustCompile(`^([\w.-]+(:\d+)?/)*[\w.-]+$`)
)

func (a *Addon) faults(known bool) faults {
	var f faults
	f.require(idPattern.MatchString(a.Name), "an add-on's name must be lower-case words joined by dashes")
	f.require(known || len(a.Images) > 0 || a.Runtime != "", "a new add-on needs images or runtime")
	f.require(a.Link == "" || urlPattern.MatchString(a.Link), "link %q is no http(s) address", a.Link)
	for _, image := range a.Images {
		f.require(addonImagePattern.MatchString(image), "write image %q as the end of a repository, without a tag", image)
	}
	if a.VersionFrom != "" {
		requireOneOf(&f, "versionFrom", []string{"tag", "label"}, a.VersionFrom)
	}
	for _, row := range a.Releases {
		f.require(addonVersionPattern.MatchString(row.Version), "version %q must be a minor or a patch, as in 2.4 or 2.4.1", row.Version)
		f.require(row.Min != 0 || row.Max != 0, "release %s needs min or max", row.Version)
		f.require(row.Max == 0 || row.Min <= row.Max, "release %s has its min above its max", row.Version)
		f.require(row.Max == 0 || row.Basis != MinimumOnly, "release %s is minimum-only, and so has no max", row.Version)
		requireOneOf(&f, "basis", bases, cmp.Or(row.Basis, Supported))
	}
	return f
}
