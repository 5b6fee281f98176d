package check

import (
	"maps"
	"slices"

	"github.com/kubestep/kubestep/catalog"
)

// pluginsGoneEarlier finds in files the volume plugins that went before the plan starts. Files have no version, so
// nothing says that they ever ran on the plan's first one.
func pluginsGoneEarlier(n *needs, h hop) judge {
	if !n.onFiles() || !h.next {
		return always(notApplicable("checked in files, in the first hop"))
	}
	removals := pluginRemovals(n.options.Catalog, h.from)
	var judges []judge
	for _, source := range slices.Sorted(maps.Keys(removals)) {
		removal := removals[source]
		find := findVolumes(removal.probe)(n, h)
		judges = append(judges, func() outcome {
			o := find()
			for i := range o.findings {
				o.findings[i].Detail += "; it stopped working in " + removal.release.String()
				o.findings[i].Fix = removal.fix
			}
			return o
		})
	}
	return func() outcome {
		all := found(nil)
		for _, judge := range judges {
			all = combine(all, judge())
		}
		return all
	}
}

type pluginRemoval struct {
	probe   *catalog.VolumesProbe
	release catalog.Version
	fix     string
}

// pluginRemovals holds the first blocker for each plugin up to a release, by the plugin's field.
func pluginRemovals(c *catalog.Catalog, upTo catalog.Version) map[string]pluginRemoval {
	removals := map[string]pluginRemoval{}
	oldest, _ := c.Range()
	for v := upTo; v > oldest; v-- {
		for _, item := range c.Release(v).Items {
			for _, probe := range item.Check.Find {
				if probe.Volumes != nil && !probe.Volumes.Migrated && item.Severity == catalog.Blocker {
					removals[probe.Volumes.Source] = pluginRemoval{probe.Volumes, v, item.Fix}
				}
			}
		}
	}
	return removals
}
