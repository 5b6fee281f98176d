package check

import (
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"

	"github.com/kubestep/kubestep/catalog"
)

// Lint finds the probes of an item that could not run, and the names in it that no release has had.
func Lint(item *catalog.Item) []catalog.Problem {
	problems := item.UnknownNames()
	for _, probe := range item.Probes() {
		if err := lintProbe(probe); err != nil {
			problems = append(problems, item.Problem(err.Error()))
		}
	}
	return problems
}

func lintProbe(probe catalog.Probe) error {
	switch {
	case probe.Objects != nil:
		_, err := compilePredicate(objectEnv(), probe.Objects.Where, probe.Objects.Detail)
		return err
	case probe.Pods != nil:
		_, err := compilePredicate(podEnv(), probe.Pods.Where, probe.Pods.Detail)
		return err
	case probe.Volumes != nil && probe.Volumes.Source != "":
		if !isVolumeSource(probe.Volumes.Source) {
			return fmt.Errorf("%q is no field of a volume", probe.Volumes.Source)
		}
	case probe.Builtin != "":
		if _, ok := builtin(probe.Builtin); !ok {
			return fmt.Errorf("there is no builtin %q; there are %s", probe.Builtin, strings.Join(builtinNames(), ", "))
		}
	}
	return nil
}

func builtinNames() []string {
	var names []string
	for _, checks := range builtins() {
		names = slices.AppendSeq(names, maps.Keys(checks))
	}
	slices.Sort(names)
	return names
}

func isVolumeSource(name string) bool {
	for _, volume := range []reflect.Type{reflect.TypeFor[corev1.VolumeSource](), reflect.TypeFor[corev1.PersistentVolumeSource]()} {
		for field := range volume.Fields() {
			if strings.HasPrefix(field.Tag.Get("json"), name+",") {
				return true
			}
		}
	}
	return false
}
