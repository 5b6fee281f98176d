package check

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"github.com/kubestep/kubestep/planner/source"
)

// backend is a Service behind a webhook.
type backend struct {
	exists, external, sliced bool
	selector                 map[string]string
	ports                    []int
	// nodes holds where its ready endpoints are. One that names no node counts as a node of its own.
	nodes map[string]bool
}

// webhookBackends is the state of every Service that a webhook which fails closed calls.
type webhookBackends struct {
	*webhookList
	services map[serviceName]*backend
	// whole means that a Service or an endpoint that was not seen does not exist.
	whole bool
}

// fewNamespaces is how many narrow lists cost less than one of every endpoint in the cluster.
const fewNamespaces = 8

var webhookBackendTable = &table[webhookBackends]{func(n *needs) *webhookBackends {
	t := &webhookBackends{webhookList: use(n, webhookTable), services: map[serviceName]*backend{}}
	own := &needs{scan: n.scan}
	n.children = append(n.children, own)
	services := map[serviceName]backend{}
	// Every Service is read for other checks. A cluster without webhooks does not depend on that.
	listed := n.optionally()
	listed.each(source.All("services"), func(o *source.Object) { services[serviceName{o.Namespace, o.Name}] = readBackend(o) })
	n.then(func() {
		for _, w := range slices.Concat(t.admission, t.conversion) {
			if w.failsClosed && w.service != (serviceName{}) {
				t.services[w.service] = new(services[w.service])
			}
		}
		if services = nil; len(t.services) > 0 {
			own.children = append(own.children, listed)
			t.readEndpoints(own)
		}
		n.then(func() { t.whole = len(own.gaps()) == 0 })
	})
	return t
}}

func readBackend(o *source.Object) backend {
	spec := o.Fields().Map("spec")
	b := backend{exists: true, external: spec.String("type") == "ExternalName", selector: spec.StringMap("selector")}
	for _, port := range spec.List("ports") {
		b.ports = append(b.ports, port.Int("port"))
	}
	return b
}

// readEndpoints falls back on Endpoints for a Service without a slice.
func (t *webhookBackends) readEndpoints(n *needs) {
	t.eachUnsliced(n, "endpointslices.discovery.k8s.io", func(o *source.Object) {
		b := t.services[serviceName{o.Namespace, o.Fields().String("metadata", "labels", "kubernetes.io/service-name")}]
		if b == nil {
			return
		}
		b.sliced = true
		for _, endpoint := range o.Fields().List("endpoints") {
			if addresses := endpoint.Strings("addresses"); len(addresses) > 0 && (endpoint.Bool("conditions", "ready") || !endpoint.Has("conditions", "ready")) {
				b.addReady(endpoint.String("nodeName"), endpoint.String("topology", "kubernetes.io/hostname"), endpoint.String("targetRef", "name"), addresses[0])
			}
		}
	})
	n.then(func() {
		t.eachUnsliced(n, "endpoints", func(o *source.Object) {
			if b := t.services[serviceName{o.Namespace, o.Name}]; b != nil && !b.sliced {
				for _, subset := range o.Fields().List("subsets") {
					for _, address := range subset.List("addresses") {
						b.addReady(address.String("nodeName"), address.String("ip"))
					}
				}
			}
		})
	})
}

// addReady takes the first name that is given for the endpoint's place.
func (b *backend) addReady(places ...string) {
	if b.nodes == nil {
		b.nodes = map[string]bool{}
	}
	b.nodes[cmp.Or(places...)] = true
}

func (t *webhookBackends) eachUnsliced(n *needs, resource string, visit func(*source.Object)) {
	namespaces := map[string]bool{}
	for name, b := range t.services {
		if b.exists && !b.external && !b.sliced {
			namespaces[name.namespace] = true
		}
	}
	if len(namespaces) > fewNamespaces {
		namespaces = map[string]bool{"": true}
	}
	for _, namespace := range slices.Sorted(maps.Keys(namespaces)) {
		n.each(source.All(resource).In(namespace), visit)
	}
}

// outage says why every call of a webhook fails, and where that was seen.
func (t *webhookBackends) outage(n *needs, w *webhook) (fault, evidence string) {
	if fault := w.ca.fault(n.now); fault != "" {
		return fault, "its caBundle"
	}
	switch b := t.services[w.service]; {
	case b == nil, b.external, !t.whole:
		return "", ""
	case !b.exists:
		return fmt.Sprintf("its Service %s does not exist", w.service), "the list of Services"
	case len(b.nodes) == 0:
		return fmt.Sprintf("its Service %s has no ready endpoint", w.service), "the Service's endpoints"
	case len(b.ports) > 0 && !slices.Contains(b.ports, w.port):
		return fmt.Sprintf("its Service %s has no port %d", w.service, w.port), "the Service's ports"
	}
	return "", ""
}
