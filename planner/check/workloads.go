package check

import (
	"cmp"
	"strconv"
	"strings"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/kubestep/kubestep/planner"
	"github.com/kubestep/kubestep/planner/source"
)

// workload names an object that pods belong to, or a pod that belongs to none.
type workload struct{ kind, namespace, name string }

// staticPod is the kind of a mirror pod's workload.
const staticPod = "StaticPod"

func (w workload) finding(detail string) planner.Finding {
	if w.kind == staticPod {
		w.kind = "Pod"
	}
	return planner.Finding{Kind: w.kind, Namespace: w.namespace, Name: w.name, Detail: detail}
}

func (w workload) String() string { return w.finding("").Object() }

var replicaSetsQuery = source.All("replicasets.apps")

// workloadQueries lists the other resources that hold a pod template.
var workloadQueries = []source.Query{
	source.All("deployments.apps"), source.All("daemonsets.apps"), source.All("statefulsets.apps"),
	source.All("replicationcontrollers"), source.All("jobs.batch"), source.All("cronjobs.batch"),
}

// ownerOf is a pod's controller, or the pod itself. Pass it to owners.top for the workload that a person knows.
func ownerOf(pod *corev1.Pod) workload {
	if _, mirror := pod.Annotations[corev1.MirrorPodAnnotationKey]; mirror {
		return workload{staticPod, pod.Namespace, pod.Name}
	}
	if controller := metav1.GetControllerOfNoCopy(pod); controller != nil {
		return workload{controller.Kind, pod.Namespace, controller.Name}
	}
	return workload{"Pod", pod.Namespace, pod.Name}
}

func controllerOf(o *source.Object) (workload, bool) {
	for _, owner := range o.Fields().List("metadata", "ownerReferences") {
		if owner.Bool("controller") {
			return workload{owner.String("kind"), o.Namespace, owner.String("name")}, true
		}
	}
	return workload{}, false
}

func finished(pod *corev1.Pod) bool {
	return pod.Status.Phase == corev1.PodSucceeded || pod.Status.Phase == corev1.PodFailed
}

// eachPod visits every pod that has not finished.
func eachPod(n *needs, query source.Query, visit func(*corev1.Pod, *source.Object)) {
	n.each(query, func(o *source.Object) {
		switch pod, err := o.Pod(); {
		case err != nil:
			n.gap("%v", err)
		case !finished(pod):
			visit(pod, o)
		}
	})
}

// owners leads from a ReplicaSet or a Job to what made it.
type owners map[workload]workload

var ownerTable = &table[owners]{func(n *needs) *owners {
	all := owners{}
	for _, resource := range []string{"replicasets.apps", "jobs.batch"} {
		n.each(source.All(resource).Metadata(), func(o *source.Object) {
			if controller, ok := controllerOf(o); ok {
				all[workload{o.Kind, o.Namespace, o.Name}] = controller
			}
		})
	}
	return &all
}}

func (o owners) top(w workload) workload { return cmp.Or(o[w], w) }

// podSpec is a workload's template, or one running pod that stands for all of its owner's.
type podSpec struct {
	owner workload
	// pod has metadata and spec.
	pod     source.Fields
	running bool
	file    string
	line    int
}

func (p podSpec) containers() []source.Fields {
	spec := p.pod.Map("spec")
	return append(append(spec.List("initContainers"), spec.List("containers")...), spec.List("ephemeralContainers")...)
}

type podSpecFeed struct{ visitors []func(podSpec) }

// eachPodSpec visits every template, and one pod for each revision of an owner, since admission adds to what a
// template says.
func eachPodSpec(n *needs, visit func(podSpec)) {
	feed := use(n, podSpecTable)
	feed.visitors = append(feed.visitors, visit)
}

var podSpecTable = &table[podSpecFeed]{func(n *needs) *podSpecFeed {
	feed := &podSpecFeed{}
	send := func(owner workload, pod source.Fields, running bool, o *source.Object) {
		whole := source.Fields{"metadata": orEmpty(pod.Map("metadata")), "spec": orEmpty(pod.Map("spec"))}
		for _, visit := range feed.visitors {
			visit(podSpec{owner, whole, running, o.File, o.Line})
		}
	}
	sendTemplate := func(o *source.Object) {
		if template := templateOf(o); template != nil && makesPods(o) {
			send(workload{o.Kind, o.Namespace, o.Name}, template, false, o)
		}
	}
	for _, query := range workloadQueries {
		n.each(query, sendTemplate)
	}
	eachOwnReplicaSet(n, sendTemplate)
	type revision struct {
		owner workload
		hash  string
	}
	seen := map[revision]bool{}
	eachPod(n, podsQuery, func(pod *corev1.Pod, o *source.Object) {
		key := revision{ownerOf(pod), pod.Labels["controller-revision-hash"]}
		if o.File != "" && isStaticManifest(o) {
			key.owner.kind = staticPod
		}
		if !seen[key] || o.File != "" {
			seen[key] = true
			send(key.owner, o.Fields(), o.File == "", o)
		}
	})
	return feed
}}

// eachOwnReplicaSet reads whole ReplicaSets only when one belongs to no Deployment. Most clusters have none such,
// and ten old copies of each Deployment's template.
func eachOwnReplicaSet(n *needs, visit func(*source.Object)) {
	needed := false
	n.each(replicaSetsQuery.Metadata(), func(o *source.Object) {
		controller, _ := controllerOf(o)
		needed = needed || controller.kind != "Deployment"
	})
	n.then(func() {
		if needed {
			n.each(replicaSetsQuery, visit)
		}
	})
}

func isStaticManifest(o *source.Object) bool {
	return o.Fields().String("metadata", "labels", "tier") == "control-plane" ||
		strings.Contains(strings.ReplaceAll(o.File, `\`, "/"), "kubernetes/manifests/")
}

func orEmpty(fields source.Fields) map[string]any {
	if fields == nil {
		return map[string]any{}
	}
	return fields
}

func templateOf(o *source.Object) source.Fields {
	if o.Kind == "CronJob" {
		return o.Fields().Map("spec", "jobTemplate", "spec", "template")
	}
	return o.Fields().Map("spec", "template")
}

// makesPods leaves out the history that controllers keep, and templates that their owner's template already shows.
func makesPods(o *source.Object) bool {
	controller, owned := controllerOf(o)
	switch o.Kind {
	case "ReplicaSet", "ReplicationController":
		return !owned || controller.kind != "Deployment" && o.Fields().Int("spec", "replicas") > 0
	case "Job":
		for _, condition := range o.Fields().List("status", "conditions") {
			if kind := condition.String("type"); (kind == "Complete" || kind == "Failed") && condition.String("status") == "True" {
				return false
			}
		}
		return controller.kind != "CronJob"
	default:
		return true
	}
}

// workloadFindings gathers findings on pod specs, and gives each fault once for the workload at the top.
type workloadFindings struct {
	owners *owners
	found  []workloadFinding
}

type workloadFinding struct {
	owner           workload
	subject, detail string
	running         bool
	file            string
	line            int
}

func newWorkloadFindings(n *needs) *workloadFindings {
	return &workloadFindings{owners: use(n.optionally(), ownerTable)}
}

func (w *workloadFindings) add(spec podSpec, subject, detail string) {
	w.found = append(w.found, workloadFinding{spec.owner, subject, detail, spec.running, spec.file, spec.line})
}

func (w *workloadFindings) list() []planner.Finding {
	byFault := map[string]planner.Finding{}
	for _, f := range w.found {
		finding := w.owners.top(f.owner).finding(f.detail)
		finding.Subject, finding.File, finding.Line, finding.Evidence = f.subject, f.file, f.line, "its pod template"
		if f.running || finding.Kind == "Pod" {
			finding.Evidence = "the pod's spec"
		}
		// The template is where the fix goes, so it is the better evidence. It also sorts first.
		fault := finding.ID() + "|" + strconv.Itoa(finding.Line)
		if held, ok := byFault[fault]; !ok || finding.Evidence+finding.Detail < held.Evidence+held.Detail {
			byFault[fault] = finding
		}
	}
	findings := make([]planner.Finding, 0, len(byFault))
	for _, finding := range byFault {
		findings = append(findings, finding)
	}
	return findings
}
