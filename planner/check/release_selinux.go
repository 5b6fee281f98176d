package check

import (
	"cmp"
	"maps"
	"slices"

	corev1 "k8s.io/api/core/v1"

	"github.com/kubestep/kubestep/catalog"
	"github.com/kubestep/kubestep/planner"
	"github.com/kubestep/kubestep/planner/source"
)

// selinuxMount is how a container wants a volume mounted. Without a level, the mount carries no label.
type selinuxMount struct{ level, words string }

type podVolume struct {
	owner   workload
	name    string
	running bool
}

type selinuxSurvey struct {
	owners *owners
	mounts map[podVolume][]selinuxMount
	users  map[claim][]podVolume
	places map[claim]planner.Finding
	// drivers names the CSI driver behind a claim, and is empty for a plugin that never mounts with a label.
	drivers   map[claim]string
	labelling map[string]bool
}

func selinuxSharedVolumes(n *needs, _ hop) judge {
	s := &selinuxSurvey{
		owners: use(n.optionally(), ownerTable), mounts: map[podVolume][]selinuxMount{}, users: map[claim][]podVolume{},
		places: map[claim]planner.Finding{}, drivers: map[claim]string{}, labelling: map[string]bool{},
	}
	eachPodSpec(n, s.addSpec)
	// Each pod of a StatefulSet has claims of its own.
	eachPod(n, podsQuery, func(pod *corev1.Pod, o *source.Object) {
		for _, volume := range pod.Spec.Volumes {
			if volume.PersistentVolumeClaim != nil {
				s.addUser(podVolume{ownerOf(pod), volume.Name, o.File == ""}, volume.PersistentVolumeClaim.ClaimName)
			}
		}
	})
	// These only rule claims out.
	storage := n.optionally()
	storage.each(volumesQuery, func(o *source.Object) {
		if spec := o.Fields().Map("spec"); !spec.Has("iscsi") && !spec.Has("fc") && !spec.Has("rbd") {
			s.drivers[claimOfVolume(o.Fields())] = spec.String("csi", "driver")
		}
	})
	storage.each(source.All("csidrivers.storage.k8s.io"), func(o *source.Object) { s.labelling[o.Name] = o.Fields().Bool("spec", "seLinuxMount") })
	return func() outcome {
		var findings []planner.Finding
		allDriversSeen := !n.onFiles() && len(storage.gaps()) == 0
		for c := range s.users {
			if uses := s.conflict(c, n.cluster.Distribution); len(uses) > 0 && s.mountsWithLabel(c, allDriversSeen) {
				findings = append(findings, planner.Finding{
					Kind: "PersistentVolumeClaim", Namespace: c.namespace, Name: c.name, File: s.places[c].File, Line: s.places[c].Line,
					Detail: "is shared by " + planner.Some(uses, 4), Evidence: "their securityContext",
				})
			}
		}
		return found(findings)
	}
}

func (s *selinuxSurvey) addUser(user podVolume, name string) {
	if c := (claim{user.owner.namespace, name}); !slices.Contains(s.users[c], user) {
		s.users[c] = append(s.users[c], user)
	}
}

func (s *selinuxSurvey) addSpec(spec podSpec) {
	for _, volume := range spec.pod.List("spec", "volumes") {
		name := volume.String("persistentVolumeClaim", "claimName")
		if name == "" {
			continue
		}
		user := podVolume{spec.owner, volume.String("name"), spec.running}
		s.addUser(user, name)
		if spec.file != "" {
			s.places[claim{spec.owner.namespace, name}] = planner.Finding{File: spec.file, Line: spec.line}
		}
		for _, container := range containersMounting(spec, user.name) {
			s.mounts[user] = append(s.mounts[user], selinuxMountOf(spec.pod.Map("spec", "securityContext"), container.Map("securityContext")))
		}
	}
}

// containersMounting gives all containers when none names the volume, and none when it is a raw device.
func containersMounting(spec podSpec, volume string) []source.Fields {
	named := func(use source.Fields) bool { return use.String("name") == volume }
	var mounting []source.Fields
	for _, container := range spec.containers() {
		if slices.ContainsFunc(container.List("volumeDevices"), named) {
			return nil
		}
		if slices.ContainsFunc(container.List("volumeMounts"), named) {
			mounting = append(mounting, container)
		}
	}
	if len(mounting) == 0 {
		return spec.containers()
	}
	return mounting
}

func selinuxMountOf(pod, container source.Fields) selinuxMount {
	options := pod.Map("seLinuxOptions")
	if container.Has("seLinuxOptions") {
		options = container.Map("seLinuxOptions")
	}
	switch level := options.String("level"); {
	case pod.String("seLinuxChangePolicy") == "Recursive":
		return selinuxMount{words: "Recursive"}
	case level != "":
		return selinuxMount{level, "level " + level}
	case container.Bool("privileged"):
		return selinuxMount{words: "privileged"}
	}
	return selinuxMount{}
}

// conflict describes the users of a claim when they want different mounts.
func (s *selinuxSurvey) conflict(c claim, distribution catalog.Distribution) []string {
	running := map[workload]bool{}
	for _, user := range s.users[c] {
		top := s.owners.top(user.owner)
		running[top] = running[top] || user.running
	}
	levels, uses := map[string]bool{}, map[string]bool{}
	for _, user := range s.users[c] {
		top := s.owners.top(user.owner)
		for _, mount := range s.mounts[user] {
			// Admission may give a pod the level that its template lacks, and on OpenShift always does.
			if !user.running && mount.words == "" && (running[top] || distribution == catalog.OpenShift) {
				continue
			}
			levels[mount.level], uses[top.String()+" ("+cmp.Or(mount.words, "no level")+")"] = true, true
		}
	}
	if len(levels) < 2 {
		return nil
	}
	return slices.Sorted(maps.Keys(uses))
}

// mountsWithLabel holds unless the claim's storage is seen not to.
func (s *selinuxSurvey) mountsWithLabel(c claim, allDriversSeen bool) bool {
	driver, bound := s.drivers[c]
	labelling, seen := s.labelling[driver]
	return !bound || labelling || driver != "" && !seen && !allDriversSeen
}
