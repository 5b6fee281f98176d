package source

import (
	"cmp"
	"context"
	"path"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/version"

	"github.com/kubestep/kubestep/planner"
)

// Memory is a source that holds its objects. It serves the APIs that they were written in.
type Memory struct {
	Cluster planner.Cluster
	Objects []*Object
	// Texts holds what Text answers, by path. Any other path is absent.
	Texts map[string]string
	// Errors makes reads fail, by plural.group or by path.
	Errors map[string]*ReadError
}

// Identify returns the cluster as it was given.
func (m *Memory) Identify(context.Context) (planner.Cluster, error) { return m.Cluster, nil }

// Served lists the APIs of the objects in a group.
func (m *Memory) Served(_ context.Context, group string) ([]API, error) {
	plurals := m.customPlurals()
	var apis []API
	for _, o := range m.Objects {
		if o.Group() != group {
			continue
		}
		if api := (API{resourceOf(o, plurals), path.Base(o.APIVersion), o.Kind, o.Namespace != ""}); !slices.Contains(apis, api) {
			apis = append(apis, api)
		}
	}
	SortAPIs(apis)
	return apis, nil
}

// SortAPIs puts the most stable version first.
func SortAPIs(apis []API) {
	slices.SortStableFunc(apis, func(a, b API) int {
		return cmp.Or(version.CompareKubeAwareVersionStrings(b.Version, a.Version), cmp.Compare(a.Name, b.Name))
	})
}

// List visits the objects of a query, at the versions that they were written in.
func (m *Memory) List(ctx context.Context, query Query, visit func(*Object)) error {
	if err := m.Errors[query.Resource.String()]; err != nil {
		return err
	}
	plurals, groups := m.customPlurals(), query.Groups()
	for _, o := range m.Objects {
		inScope := slices.Contains(groups, o.Group()) && (query.Namespace == "" || query.Namespace == o.Namespace)
		if query.Resource == Everything.Resource || inScope && resourceOf(o, plurals).Name == query.Name {
			visited := *o // a visit caches in the object, and two lists may hold it at once
			visit(&visited)
		}
	}
	return ctx.Err()
}

// Text returns the text that is held for a path.
func (m *Memory) Text(_ context.Context, path string) ([]byte, error) {
	text, held := m.Texts[path]
	if err := m.Errors[path]; err != nil {
		return []byte(text), err
	}
	if !held {
		return nil, &ReadError{Verb: "get", What: path, Cause: Absent}
	}
	return []byte(text), nil
}

func (m *Memory) customPlurals() map[schema.GroupKind]string {
	plurals := map[schema.GroupKind]string{}
	for _, o := range m.Objects {
		if o.Kind == "CustomResourceDefinition" {
			spec := o.fields.Map("spec")
			plurals[schema.GroupKind{Group: spec.String("group"), Kind: spec.String("names", "kind")}] = spec.String("names", "plural")
		}
	}
	return plurals
}

func resourceOf(o *Object, plurals map[schema.GroupKind]string) Resource {
	return Resource{o.Group(), cmp.Or(plurals[schema.GroupKind{Group: o.Group(), Kind: o.Kind}], Plural(o.Kind))}
}

// Plural is the resource name of a built-in kind, and the usual one of a custom kind.
func Plural(kind string) string {
	lower := strings.ToLower(kind)
	switch {
	case strings.HasSuffix(lower, "parameters"):
		return lower
	case strings.HasSuffix(lower, "ay"):
		return lower + "s"
	}
	plural, _ := meta.UnsafeGuessKindToResource(schema.GroupVersionKind{Kind: kind})
	return plural.Resource
}
