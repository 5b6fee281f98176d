package check

import (
	"cmp"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"

	"github.com/kubestep/kubestep/catalog"
	"github.com/kubestep/kubestep/planner/source"
)

var (
	controlPlaneComponents = []catalog.Component{catalog.APIServer, catalog.ControllerManager, catalog.Scheduler}
	podComponents          = append(slices.Clone(controlPlaneComponents), catalog.KubeProxy, catalog.Etcd)
)

// claimedComponent is the component that a pod or a DaemonSet says that it is.
func claimedComponent(name, node string, labels map[string]string) catalog.Component {
	names := []string{labels["component"], labels["k8s-app"], strings.TrimPrefix(strings.TrimSuffix(name, "-"+node), "self-hosted-")}
	for _, component := range podComponents {
		if slices.Contains(names, string(component)) {
			return component
		}
	}
	return ""
}

func (t *componentSettings) addPod(pod *corev1.Pod, o *source.Object) {
	claimed, owner := claimedComponent(pod.Name, pod.Spec.NodeName, pod.Labels), ownerOf(pod).kind
	switch {
	case owner == "DaemonSet":
		// Its template stands for it.
		t.markShown(claimed, pod.Spec.NodeName)
		return
	case owner == "Job", claimed == "" && !slices.Contains([]string{staticPod, "Pod", "Node"}, owner):
		// A second scheduler, or an application's etcd, is not upgraded with the cluster.
		return
	}
	for _, s := range containerSettings(pod.Spec.Containers, claimed, func() source.Fields { return o.Fields().Map("spec") }) {
		s.place, s.node = about(o, ""), pod.Spec.NodeName
		s.place.Evidence = "the pod's command"
		t.add(s)
	}
}

func (t *componentSettings) addDaemonSet(o *source.Object) {
	template := templateOf(o)
	var spec corev1.PodSpec
	if err := (source.Fields{"containers": template.Get("spec", "containers")}).Into(&spec); err != nil {
		if claimed := claimedComponent(o.Name, "", template.StringMap("metadata", "labels")); claimed != "" {
			t.cannotRead(claimed, o, "its containers")
		}
		return
	}
	claimed := claimedComponent(o.Name, "", template.StringMap("metadata", "labels"))
	for _, s := range containerSettings(spec.Containers, claimed, func() source.Fields { return template.Map("spec") }) {
		s.place = about(o, "")
		s.place.Evidence = "its pod template's command"
		t.add(s)
	}
}

// containerSettings reads the containers that run a component. rawSpec is costly, and is called only for variables.
func containerSettings(containers []corev1.Container, claimed catalog.Component, rawSpec func() source.Fields) []*settings {
	var all []*settings
	for i, container := range containers {
		s := &settings{image: parseImage(container.Image)}
		words := slices.Concat(container.Command, container.Args)
		var env map[string]string
		if slices.ContainsFunc(words, func(word string) bool { return strings.Contains(word, "$") }) {
			env = literalEnv(rawSpec().List("containers")[i])
			words = expandEnvReferences(words, env)
		}
		component, arguments := findProgram(words, env, s.image.is("hyperkube"))
		s.component = component
		if component == "" {
			if container.Name == string(claimed) || len(containers) == 1 {
				s.component = claimed
			}
			if len(container.Command) == 0 && (len(words) == 0 || strings.HasPrefix(words[0], "-")) {
				s.component = cmp.Or(componentOfImage(s.image), s.component)
			}
			arguments = words
		}
		if s.component == "" {
			continue
		}
		s.flags, s.partial = parseFlags(arguments)
		// A script that does not name the program starts it from a file in the image.
		s.partial = s.partial || component == "" && len(words) > 0 && (isShell(words[0]) || strings.HasSuffix(words[0], ".sh"))
		if s.component != catalog.Etcd {
			s.version, _ = catalog.ParseVersion(s.image.tag) // zero says so
		}
		all = append(all, s)
	}
	return all
}

func componentOfImage(i image) catalog.Component {
	for _, component := range podComponents {
		if i.is(string(component)) {
			return component
		}
	}
	return ""
}

func literalEnv(container source.Fields) map[string]string {
	env := map[string]string{}
	for _, variable := range container.List("env") {
		if !variable.Has("valueFrom") {
			env[variable.String("name")] = variable.String("value")
		}
	}
	return env
}
