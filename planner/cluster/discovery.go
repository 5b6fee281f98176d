package cluster

import (
	"context"
	"errors"
	"net/url"
	"regexp"
	"slices"
	"strings"
	"sync"
	"time"

	aggregated "k8s.io/api/apidiscovery/v2"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/kubestep/kubestep/planner/source"
)

// Servers from 1.27 on tell every resource in one answer; older ones tell the groups, and are asked about each.
const acceptDiscovery = "application/json;g=apidiscovery.k8s.io;v=v2;as=APIGroupDiscoveryList," +
	"application/json;g=apidiscovery.k8s.io;v=v2beta1;as=APIGroupDiscoveryList," + acceptJSON

// discovery asks about a group only when a check needs it, so a broken aggregated API that none needs costs nothing.
type discovery struct {
	once   sync.Once
	err    error
	groups map[string]*apiGroup
}

type apiGroup struct {
	once sync.Once
	// unasked lists the versions whose resources are not known yet.
	unasked []string
	apis    []source.API
	err     error
}

func (l *live) Served(ctx context.Context, name string) ([]source.API, error) {
	d := &l.discovery
	d.once.Do(func() { d.groups, d.err = l.listGroups(ctx) })
	group := d.groups[name]
	if group == nil {
		return nil, d.err
	}
	group.once.Do(func() {
		for _, version := range group.unasked {
			apis, err := l.listResources(ctx, name, version)
			group.apis = append(group.apis, apis...)
			// The groups are listed even where one of their versions is switched off.
			if group.err == nil && source.CauseOf(err) != source.NotFound {
				group.err = err
			}
		}
		source.SortAPIs(group.apis)
	})
	return group.apis, group.err
}

func (l *live) listGroups(ctx context.Context) (map[string]*apiGroup, error) {
	groups := map[string]*apiGroup{"": {unasked: []string{"v1"}}}
	var answer struct {
		Groups []metav1.APIGroup
		Items  []aggregated.APIGroupDiscovery
	}
	ask := request{verb: "get", what: "/apis", path: "/apis", accept: acceptDiscovery}
	if l.stillStarting(ctx) {
		return groups, ask.failure(source.Failed, "the API server is still starting, so try again")
	}
	if err := l.getJSON(ctx, ask, &answer); err != nil {
		return groups, err
	}
	for _, listed := range answer.Groups {
		groups[listed.Name] = &apiGroup{}
		for _, version := range listed.Versions {
			groups[listed.Name].unasked = append(groups[listed.Name].unasked, version.Version)
		}
	}
	for _, listed := range answer.Items {
		groups[listed.Name] = aggregatedGroup(listed)
	}
	// Every cluster has this group. A list without it proves nothing absent.
	if groups["apps"] == nil {
		return groups, ask.failure(source.Failed, "the list of API groups is not whole")
	}
	return groups, nil
}

// registeringPattern matches the health checks that fail until a server lists every custom and aggregated group.
var registeringPattern = regexp.MustCompile(`(?m)^\[-\](autoregister-completion|poststarthook/(crd-informer-synced|start-apiextensions-controllers|apiservice-(registration|discovery)-controller)) `)

// stillStarting reports whether the server says that its discovery is not whole yet, which discovery itself does not.
func (l *live) stillStarting(ctx context.Context) bool {
	// A health check that hangs or is denied says nothing, and must not hold the scan up.
	ctx, cancel := context.WithTimeout(ctx, 2*time.Second)
	defer cancel()
	ask := request{path: "/healthz", query: url.Values{"exclude": {"etcd"}}, accept: "*/*"}
	response, err := l.send(ctx, ask)
	if err != nil {
		return false
	}
	defer response.Body.Close()
	body, _ := refusal(ask, response)
	return registeringPattern.Match(body)
}

func aggregatedGroup(listed aggregated.APIGroupDiscovery) *apiGroup {
	group := &apiGroup{}
	for _, version := range listed.Versions {
		if version.Freshness == aggregated.DiscoveryFreshnessStale {
			group.unasked = append(group.unasked, version.Version)
			continue
		}
		for _, resource := range version.Resources {
			if resource.ResponseKind != nil && slices.Contains(resource.Verbs, "list") {
				group.apis = append(group.apis, source.API{
					Resource: source.Resource{Group: listed.Name, Name: resource.Resource}, Version: version.Version,
					Kind: resource.ResponseKind.Kind, Namespaced: resource.Scope == aggregated.ScopeNamespace,
				})
			}
		}
	}
	return group
}

func (l *live) listResources(ctx context.Context, group, version string) ([]source.API, error) {
	path := versionPath(group, version)
	var answer metav1.APIResourceList
	err := l.getJSON(ctx, request{verb: "get", what: path, path: path, accept: acceptJSON}, &answer)
	if err == nil && group == "" && len(answer.APIResources) == 0 || group == "" && source.CauseOf(err) == source.NotFound {
		err = errors.New("get " + path + " failed: the server lists no core resources")
	}
	var apis []source.API
	for _, resource := range answer.APIResources {
		if !strings.Contains(resource.Name, "/") && slices.Contains(resource.Verbs, "list") {
			apis = append(apis, source.API{
				Resource: source.Resource{Group: group, Name: resource.Name}, Version: version,
				Kind: resource.Kind, Namespaced: resource.Namespaced,
			})
		}
	}
	return apis, err
}

func versionPath(group, version string) string {
	if group == "" {
		return "/api/" + version
	}
	return "/apis/" + group + "/" + version
}
