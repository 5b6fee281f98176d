package cluster

import (
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"

	"github.com/kubestep/kubestep/planner/source"
)

var withoutFieldSets = trim{1: {17: {7: dropped}}} // metadata.managedFields.fieldsV1

// metadataOf decodes the items of a list of metadata, which costs the server a third of what JSON does.
func (r *trimmer) metadataOf(api source.API) func([]byte) (*source.Object, error) {
	return func(wire []byte) (*source.Object, error) {
		var partial metav1.PartialObjectMetadata
		if err := r.decode(wire, withoutFieldSets, &partial); err != nil {
			return nil, err
		}
		metadata, err := runtime.DefaultUnstructuredConverter.ToUnstructured(&partial.ObjectMeta)
		return source.NewObject(source.Fields{"apiVersion": api.APIVersion(), "kind": api.Kind, "metadata": metadata}), err
	}
}
