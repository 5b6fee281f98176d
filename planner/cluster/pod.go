package cluster

import (
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/runtime"

	"github.com/kubestep/kubestep/planner/source"
)

var (
	withoutWrites = trim{17: dropped} // managedFields
	// env, volumeMounts, livenessProbe, readinessProbe, envFrom, startupProbe
	lightContainer = trim{7: dropped, 9: dropped, 10: dropped, 11: dropped, 19: dropped, 22: dropped}
	// image, imageID, containerID, allocatedResources, resources, volumeMounts
	lightContainerStatus = trim{6: dropped, 7: dropped, 8: dropped, 10: dropped, 11: dropped, 12: dropped}

	wholePod = trim{1: withoutWrites}
	lightPod = trim{1: withoutWrites, 2: {2: lightContainer, 20: lightContainer}, 3: {8: lightContainerStatus, 10: lightContainerStatus}}
)

// pod decodes what is looked at in every pod, and leaves the rest for the few whose fields are asked for.
func (r *trimmer) pod(wire []byte) (*source.Object, error) {
	light := &corev1.Pod{}
	if err := r.decode(wire, lightPod, light); err != nil {
		return nil, err
	}
	return source.NewPod(light, func() source.Fields {
		var whole corev1.Pod
		if err := r.decode(wire, wholePod, &whole); err != nil {
			panic(err) // the scan reports it for this pod
		}
		return podFields(&whole)
	}), nil
}

func podFields(pod *corev1.Pod) source.Fields {
	fields, err := runtime.DefaultUnstructuredConverter.ToUnstructured(pod)
	if err != nil {
		panic(err) // the scan reports it for this pod
	}
	fields["apiVersion"], fields["kind"] = "v1", "Pod"
	// Today's type has no `source`, which a claim had until 1.31. A claim that names nothing else had one.
	for _, claim := range source.Fields(fields).List("spec", "resourceClaims") {
		if !claim.Has("resourceClaimName") && !claim.Has("resourceClaimTemplateName") {
			claim["source"] = map[string]any{}
		}
	}
	return fields
}
