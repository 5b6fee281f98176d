package cluster

import (
	"context"
	"encoding/base64"

	corev1 "k8s.io/api/core/v1"

	"github.com/kubestep/kubestep/planner/source"
)

// listHelm reads release records from both of Helm's stores. Their content goes no further than source.HelmRelease.
func (l *live) listHelm(ctx context.Context, visit func(*source.Object)) error {
	store := func(resource, kind string) *listing {
		list := l.newListing(source.API{Resource: source.Resource{Name: resource}, Version: "v1", Kind: kind}, "", visit)
		list.selector = source.HelmSelector
		list.fromJSON = func(record source.Fields) *source.Object {
			payload := []byte(record.String("data", "release"))
			if kind == "Secret" {
				payload, _ = base64.StdEncoding.AppendDecode(nil, payload) // what is left of it is reported as unreadable
			}
			meta := record.Map("metadata")
			return source.HelmRelease(kind, meta.String("namespace"), meta.String("name"), meta.StringMap("labels"), payload)
		}
		return list
	}
	secrets := store("secrets", "Secret")
	secrets.accept = acceptProtobuf
	secrets.fromProtobuf = func(wire []byte) (*source.Object, error) {
		var secret corev1.Secret
		if err := secret.Unmarshal(wire); err != nil {
			return nil, err
		}
		return source.HelmRelease("Secret", secret.Namespace, secret.Name, secret.Labels, secret.Data["release"]), nil
	}
	// Both stores are read even when one may not be.
	fromSecrets, fromConfigMaps := secrets.run(ctx), store("configmaps", "ConfigMap").run(ctx)
	if fromSecrets != nil {
		return fromSecrets
	}
	return fromConfigMaps
}
