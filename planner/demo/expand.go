package demo

import (
	"fmt"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/kubestep/kubestep/planner/source"
)

// expand gives the objects that a document stands for. With `copies: [a, b]` it stands for one object each, with $COPY
// replaced. A workload with `runsOn: [nodes]` also stands for a ready pod on each of them.
func expand(document *yaml.Node) []source.Fields {
	fields := must(source.FieldsOf(document))
	copies, nodes := fields.Strings("copies"), fields.Strings("runsOn")
	delete(fields, "copies")
	delete(fields, "runsOn")
	if len(copies) == 0 {
		return append(podsOf(fields, nodes), fields)
	}
	var objects []source.Fields
	for _, name := range copies {
		objects = append(objects, instance(fields, "$COPY", name))
	}
	return objects
}

// instance is a deep copy with a variable filled in.
func instance(fields source.Fields, variable, value string) source.Fields {
	text := string(must(yaml.Marshal(map[string]any(fields))))
	return must(source.ParseYAML([]byte(strings.ReplaceAll(text, variable, value))))
}

func podsOf(workload source.Fields, nodes []string) []source.Fields {
	if len(nodes) == 0 {
		return nil
	}
	name, count := workload.String("metadata", "name"), int64(len(nodes))
	if workload.String("kind") == "DaemonSet" {
		workload["status"] = map[string]any{"observedGeneration": int64(1), "desiredNumberScheduled": count, "numberReady": count, "numberAvailable": count}
	} else {
		workload.Map("spec")["replicas"] = count
		workload["status"] = map[string]any{"observedGeneration": int64(1), "replicas": count, "readyReplicas": count, "availableReplicas": count}
	}
	var pods []source.Fields
	for i, node := range nodes {
		podName := fmt.Sprintf("%s-%d", name, i)
		pod := instance(workload.Map("spec", "template"), "$POD", podName)
		pod["apiVersion"], pod["kind"] = "v1", "Pod"
		pod["status"] = map[string]any{"phase": "Running", "conditions": []any{map[string]any{"type": "Ready", "status": "True"}}}
		pod.Map("spec")["nodeName"] = node
		meta := pod.Map("metadata")
		meta["name"], meta["namespace"] = podName, workload.String("metadata", "namespace")
		meta["ownerReferences"] = []any{map[string]any{"apiVersion": "apps/v1", "kind": workload.String("kind"), "name": name, "controller": true}}
		pods = append(pods, pod)
	}
	return pods
}
