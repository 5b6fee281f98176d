package check

import (
	"maps"
	"slices"

	"github.com/kubestep/kubestep/catalog"
)

// filesWithGonePlugins finds the volume plugins that went before the plan starts. Files have no version, so nothing
// says that they ever ran on the plan's first one.
func filesWithGonePlugins(n *needs, h hop) judge {
	if !n.onFiles() || !h.next {
		return always(notApplicable("checked in files, in the first hop"))
	}
	removals := pluginRemovals(n.options.Catalog, h.from)
	maps.DeleteFunc(removals, func(_ string, r pluginRemoval) bool { return r.probe.Migrated })
	return findGonePlugins(n, h, removals)
}

// clusterWithGonePlugins finds what is broken already, and shows only when a drain moves its pods.
func clusterWithGonePlugins(n *needs, h hop) judge {
	if !h.next {
		return always(notApplicable("reported once, in the next hop"))
	}
	removals := pluginRemovals(n.options.Catalog, h.from)
	for own := range pluginRemovalsIn(n.options.Catalog, h.to) {
		delete(removals, own)
	}
	return findGonePlugins(n, h, removals)
}

func findGonePlugins(n *needs, h hop, removals map[string]pluginRemoval) judge {
	var judges []judge
	for _, source := range slices.Sorted(maps.Keys(removals)) {
		judges = append(judges, removals[source].find(n, h))
	}
	return func() outcome {
		all := found(nil)
		for _, judge := range judges {
			all = combine(all, judge())
		}
		return all
	}
}

// pluginRemoval is a blocker on a volume plugin.
type pluginRemoval struct {
	probe   *catalog.VolumesProbe
	item    *catalog.Item
	release catalog.Version
}

func (r pluginRemoval) find(n *needs, h hop) judge {
	find, fate := findVolumes(r.probe)(n, h), "; it stopped working in "+r.release.String()
	if r.probe.Migrated {
		fate = "; it needs a CSI driver, as of " + r.release.String()
	}
	h.excusing = true
	var excuses []judge
	for _, probe := range r.item.Check.Unless {
		if probe.Settings != nil {
			excuses = append(excuses, findSettings(probe.Settings)(n.optionally(), h))
		}
	}
	return func() outcome {
		if slices.ContainsFunc(excuses, func(excuse judge) bool { return len(excuse().findings) > 0 }) {
			return found(nil)
		}
		o := find()
		for i := range o.findings {
			o.findings[i].Detail += fate
			if !r.probe.Migrated {
				o.findings[i].Fix = r.item.Fix
			}
		}
		return o
	}
}

// pluginRemovals holds, by the plugin's field, the blocker that ended it up to a release, or else its newest migration.
func pluginRemovals(c *catalog.Catalog, upTo catalog.Version) map[string]pluginRemoval {
	removals := map[string]pluginRemoval{}
	oldest, _ := c.Range()
	for v := oldest + 1; v <= upTo; v++ {
		for source, removal := range pluginRemovalsIn(c, v) {
			if earlier, ok := removals[source]; !ok || earlier.probe.Migrated {
				removals[source] = removal
			}
		}
	}
	return removals
}

func pluginRemovalsIn(c *catalog.Catalog, v catalog.Version) map[string]pluginRemoval {
	removals := map[string]pluginRemoval{}
	for _, item := range c.Release(v).Items {
		for _, probe := range item.Check.Find {
			if probe.Volumes != nil && item.Severity == catalog.Blocker {
				removals[probe.Volumes.Source] = pluginRemoval{probe.Volumes, &item, v}
			}
		}
	}
	return removals
}
