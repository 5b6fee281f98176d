package check

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	corev1 "k8s.io/api/core/v1"

	"github.com/kubestep/kubestep/catalog"
	"github.com/kubestep/kubestep/planner"
	"github.com/kubestep/kubestep/planner/source"
)

var (
	volumesQuery = source.All("persistentvolumes")
	claimsQuery  = source.All("persistentvolumeclaims")
)

// claim names a PersistentVolumeClaim.
type claim struct{ namespace, name string }

func (c claim) String() string { return c.namespace + "/" + c.name }

func claimOfVolume(volume source.Fields) claim {
	return claim{volume.String("spec", "claimRef", "namespace"), volume.String("spec", "claimRef", "name")}
}

// claimUsers says which workloads mount a claim.
type claimUsers struct {
	owners  *owners
	byClaim map[claim][]workload
}

var claimUserTable = &table[claimUsers]{func(n *needs) *claimUsers {
	users := &claimUsers{owners: use(n, ownerTable), byClaim: map[claim][]workload{}}
	add := func(owner workload, name string) {
		if key := (claim{owner.namespace, name}); name != "" && !slices.Contains(users.byClaim[key], owner) {
			users.byClaim[key] = append(users.byClaim[key], owner)
		}
	}
	eachPodSpec(n, func(spec podSpec) {
		for _, volume := range spec.pod.List("spec", "volumes") {
			add(spec.owner, volume.String("persistentVolumeClaim", "claimName"))
		}
	})
	// Each pod of a StatefulSet has claims of its own.
	eachPod(n, podsQuery, func(pod *corev1.Pod, _ *source.Object) {
		for _, name := range claimsOfPod(pod) {
			add(ownerOf(pod), name)
		}
	})
	return users
}}

func claimsOfPod(pod *corev1.Pod) []string {
	var names []string
	for _, volume := range pod.Spec.Volumes {
		switch {
		case volume.PersistentVolumeClaim != nil:
			names = append(names, volume.PersistentVolumeClaim.ClaimName)
		case volume.Ephemeral != nil:
			names = append(names, pod.Name+"-"+volume.Name)
		}
	}
	return names
}

// trace words the way from a volume to its workloads.
func (u *claimUsers) trace(c claim) string {
	if c.name == "" {
		return ""
	}
	names := map[string]bool{}
	for _, user := range u.byClaim[c] {
		names[u.owners.top(user).String()] = true
	}
	if len(names) == 0 {
		return "; claimed by " + c.String()
	}
	return fmt.Sprintf("; claimed by %s for %s", c, planner.Some(slices.Sorted(maps.Keys(names)), 3))
}

// csiDrivers holds the names of the CSI drivers that are installed.
type csiDrivers map[string]bool

var csiDriverTable = &table[csiDrivers]{func(n *needs) *csiDrivers {
	drivers := csiDrivers{}
	n.each(source.All("csidrivers.storage.k8s.io").Metadata(), func(o *source.Object) { drivers[o.Name] = true })
	// A driver need not have a CSIDriver object, but its nodes register it.
	n.each(source.All("csinodes.storage.k8s.io"), func(o *source.Object) {
		for _, driver := range o.Fields().List("spec", "drivers") {
			drivers[driver.String("name")] = true
		}
	})
	return &drivers
}}

func findVolumes(probe *catalog.VolumesProbe) check {
	return func(n *needs, _ hop) judge {
		// Without these a volume is still found.
		driverNeeds := n.optionally()
		users, drivers := use(n.optionally(), claimUserTable), use(driverNeeds, csiDriverTable)
		uses := "uses the in-tree " + probe.Source + " plugin"
		var volumes, classes []planner.Finding
		var claims []claim
		n.each(volumesQuery, func(o *source.Object) {
			if o.Fields().Has("spec", probe.Source) {
				finding := about(o, uses)
				finding.Evidence = "spec." + probe.Source
				volumes, claims = append(volumes, finding), append(claims, claimOfVolume(o.Fields()))
			}
		})
		if probe.Provisioner != "" {
			n.each(source.All("storageclasses.storage.k8s.io"), func(o *source.Object) {
				if o.Fields().String("provisioner") == probe.Provisioner {
					finding := about(o, "provisions with "+probe.Provisioner)
					finding.Evidence = "provisioner"
					classes = append(classes, finding)
				}
			})
		}
		inline := newWorkloadFindings(n)
		eachPodSpec(n, func(spec podSpec) {
			for _, volume := range spec.pod.List("spec", "volumes") {
				if volume.Has(probe.Source) {
					inline.add(spec, volume.String("name"), "inline volume "+volume.String("name")+" "+uses)
				}
			}
		})
		return func() outcome {
			for i := range volumes {
				volumes[i].Detail += users.trace(claims[i])
			}
			findings, installed := slices.Concat(volumes, classes, inline.list()), (*drivers)[probe.Driver]
			if gaps := driverNeeds.gaps(); len(findings) > 0 && probe.Migrated && !installed && len(gaps) > 0 {
				n.gap("cannot tell whether the driver %s is installed: %s", probe.Driver, summarise(gaps))
				return found(nil).showing(findings)
			}
			return judgeVolumes(probe, findings, installed, n.onFiles())
		}
	}
}

func judgeVolumes(probe *catalog.VolumesProbe, findings []planner.Finding, driverInstalled, onFiles bool) outcome {
	uses := planner.Count(len(findings), "use")
	switch {
	case len(findings) == 0 || probe.Driver == "":
		return found(findings)
	case driverInstalled && probe.Migrated:
		return found(nil).because("%s, served by the installed driver %s", uses, probe.Driver)
	case driverInstalled:
		return found(findings).because("%s; the driver %s is installed, but does not take them over", uses, probe.Driver)
	case onFiles && probe.Migrated:
		return manual("files cannot show whether the driver " + probe.Driver + " is installed").showing(findings)
	case onFiles:
		return found(findings)
	}
	for i := range findings {
		findings[i].Fix = cmp.Or(findings[i].Fix, "Install the CSI driver "+probe.Driver+" first.")
	}
	return found(findings).because("%s, and no driver %s was seen", uses, probe.Driver)
}
