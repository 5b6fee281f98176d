package cluster

import (
	"google.golang.org/protobuf/encoding/protowire"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/runtime"

	"github.com/kubestep/kubestep/planner/source"
)

// trim says which fields of a protobuf message to leave out, by their numbers in k8s.io/api's generated.proto.
// A field with no entry is kept, one with an empty entry is dropped, and any other is trimmed in turn.
type trim map[protowire.Number]trim

var (
	dropped       = trim{}
	withoutWrites = trim{17: dropped} // managedFields
	// env, volumeMounts, livenessProbe, readinessProbe, envFrom, startupProbe
	lightContainer = trim{7: dropped, 9: dropped, 10: dropped, 11: dropped, 19: dropped, 22: dropped}

	wholePod = trim{1: withoutWrites}
	lightPod = trim{1: withoutWrites, 2: {2: lightContainer, 20: lightContainer}}
)

// podFromProtobuf decodes what is looked at in every pod, and leaves the rest for the few whose fields are asked for.
func podFromProtobuf(wire []byte) (*source.Object, error) {
	light, err := decodePod(wire, lightPod)
	if err != nil {
		return nil, err
	}
	return source.NewPod(light, func() source.Fields {
		whole, err := decodePod(wire, wholePod)
		if err != nil {
			panic(err) // the scan reports it for this pod
		}
		return podFields(whole)
	}), nil
}

func decodePod(wire []byte, t trim) (*corev1.Pod, error) {
	trimmed, err := t.apply(make([]byte, 0, len(wire)/2), wire)
	if err != nil {
		return nil, err
	}
	pod := &corev1.Pod{}
	return pod, pod.Unmarshal(trimmed)
}

func (t trim) apply(out, wire []byte) ([]byte, error) {
	for len(wire) > 0 {
		field, kind, size := protowire.ConsumeField(wire)
		if size < 0 {
			return nil, protowire.ParseError(size)
		}
		switch inner, listed := t[field]; {
		case !listed || kind != protowire.BytesType:
			out = append(out, wire[:size]...)
		case len(inner) > 0:
			value, _ := protowire.ConsumeBytes(wire[protowire.SizeTag(field):])
			// The length is not known yet. A varint may be padded, so it gets four bytes and is filled in afterwards.
			out = append(protowire.AppendTag(out, field, kind), 0, 0, 0, 0)
			start := len(out)
			var err error
			if out, err = inner.apply(out, value); err != nil {
				return nil, err
			}
			n := len(out) - start
			copy(out[start-4:], []byte{byte(n) | 0x80, byte(n>>7) | 0x80, byte(n>>14) | 0x80, byte(n >> 21)})
		}
		wire = wire[size:]
	}
	return out, nil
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
