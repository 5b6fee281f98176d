package check

import (
	"cmp"
	"fmt"

	"github.com/kubestep/kubestep/planner"
	"github.com/kubestep/kubestep/planner/source"
)

const allowModeChange = "snapshot.storage.kubernetes.io/allow-volume-mode-change"

// snapshotRestore is a claim that is filled from a snapshot.
type snapshotRestore struct {
	finding  planner.Finding
	mode     string
	snapshot claim
}

type volumeSnapshot struct{ content, sourceClaim string }

type snapshotContent struct {
	sourceMode    string
	changeAllowed bool
}

type restoreSurvey struct {
	restores  []snapshotRestore
	modes     map[claim]string
	snapshots map[claim]volumeSnapshot
	contents  map[string]snapshotContent
	// contentOf follows a content's own reference, for a snapshot without a status.
	contentOf map[claim]string
}

func volumeModeRestores(n *needs, _ hop) judge {
	s := &restoreSurvey{
		modes: map[claim]string{}, snapshots: map[claim]volumeSnapshot{}, contents: map[string]snapshotContent{}, contentOf: map[claim]string{},
	}
	n.each(claimsQuery, s.addClaim)
	n.each(source.All("volumesnapshots.snapshot.storage.k8s.io"), s.addSnapshot)
	n.each(source.All("volumesnapshotcontents.snapshot.storage.k8s.io"), s.addContent)
	return func() outcome {
		var findings []planner.Finding
		for _, restore := range s.restores {
			if f, refused := s.refusal(restore); refused {
				findings = append(findings, f)
			}
		}
		return found(findings)
	}
}

func (s *restoreSurvey) addClaim(o *source.Object) {
	spec := o.Fields().Map("spec")
	mode := cmp.Or(spec.String("volumeMode"), "Filesystem")
	s.modes[claim{o.Namespace, o.Name}] = mode
	for _, field := range []string{"dataSourceRef", "dataSource"} {
		if from := spec.Map(field); from.String("kind") == "VolumeSnapshot" {
			snapshot := claim{cmp.Or(from.String("namespace"), o.Namespace), from.String("name")}
			s.restores = append(s.restores, snapshotRestore{about(o, ""), mode, snapshot})
			return
		}
	}
}

func (s *restoreSurvey) addSnapshot(o *source.Object) {
	from := o.Fields().Map("spec", "source")
	content := cmp.Or(o.Fields().String("status", "boundVolumeSnapshotContentName"), from.String("volumeSnapshotContentName"))
	s.snapshots[claim{o.Namespace, o.Name}] = volumeSnapshot{content, from.String("persistentVolumeClaimName")}
}

func (s *restoreSurvey) addContent(o *source.Object) {
	spec := o.Fields().Map("spec")
	allowed := plainTruth(o.Fields().String("metadata", "annotations", allowModeChange)) == "true"
	s.contents[o.Name] = snapshotContent{spec.String("sourceVolumeMode"), allowed}
	s.contentOf[claim{spec.String("volumeSnapshotRef", "namespace"), spec.String("volumeSnapshotRef", "name")}] = o.Name
}

func (s *restoreSurvey) refusal(restore snapshotRestore) (planner.Finding, bool) {
	snapshot := s.snapshots[restore.snapshot]
	name := cmp.Or(snapshot.content, s.contentOf[restore.snapshot])
	content, f := s.contents[name], restore.finding
	f.Evidence = "spec.sourceVolumeMode of VolumeSnapshotContent " + name
	// An older controller records no mode, but the next snapshot of the same claim will have one.
	if content.sourceMode == "" {
		content.sourceMode = s.modes[claim{restore.snapshot.namespace, snapshot.sourceClaim}]
		f.Evidence = "spec.volumeMode of the claim that the snapshot was taken from"
	}
	f.Detail = fmt.Sprintf("restores the %s snapshot %s as %s", content.sourceMode, restore.snapshot, restore.mode)
	if name != "" {
		f.Commands = []string{"kubectl annotate --overwrite volumesnapshotcontent " + planner.Quote(name) + " " + allowModeChange + "=true"}
	}
	return f, content.sourceMode != "" && content.sourceMode != restore.mode && !content.changeAllowed
}
