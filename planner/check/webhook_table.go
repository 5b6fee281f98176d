package check

import (
	"cmp"
	"net/netip"
	"net/url"
	"slices"
	"strings"

	admissionv1 "k8s.io/api/admissionregistration/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"

	"github.com/kubestep/kubestep/planner"
	"github.com/kubestep/kubestep/planner/source"
)

var (
	admissionWebhookQueries = []source.Query{
		source.All("mutatingwebhookconfigurations.admissionregistration.k8s.io"),
		source.All("validatingwebhookconfigurations.admissionregistration.k8s.io"),
	}
	apiServicesQuery = source.All("apiservices.apiregistration.k8s.io")
)

// serviceName names a Service.
type serviceName struct{ namespace, name string }

func (s serviceName) String() string { return s.namespace + "/" + s.name }

// webhook is a server that the API server calls: one entry of an admission configuration, or a CRD's conversion.
type webhook struct {
	place planner.Finding
	// name is empty for a conversion.
	name        string
	failsClosed bool
	// service is zero for a webhook with a URL.
	service  serviceName
	port     int
	loopback bool
	ca       trustBundle

	rules               []admissionv1.RuleWithOperations
	namespaces, objects labels.Selector
	exactVersions       bool
	conditions          []*predicate
}

func (w *webhook) title() string {
	if w.name == "" {
		return "its conversion webhook"
	}
	return "webhook " + w.name
}

func (w *webhook) finding(detail string) planner.Finding {
	finding := w.place
	finding.Subject, finding.Detail = w.name, w.title()+" "+detail
	return finding
}

func (w *webhook) readClient(config source.Fields) {
	w.service = serviceName{config.String("service", "namespace"), config.String("service", "name")}
	w.port, w.ca = cmp.Or(config.Int("service", "port"), 443), parseCABundle(config.String("caBundle"))
	if address, err := url.Parse(config.String("url")); err == nil {
		ip, _ := netip.ParseAddr(address.Hostname()) // a name is no address
		w.loopback = ip.IsLoopback() || address.Hostname() == "localhost"
	}
}

func readAdmissionWebhook(o *source.Object, fields source.Fields) (*webhook, error) {
	var typed admissionv1.ValidatingWebhook
	if err := (source.Fields{"rules": fields.Get("rules"), "namespaceSelector": fields.Get("namespaceSelector"), "objectSelector": fields.Get("objectSelector")}).Into(&typed); err != nil {
		return nil, err
	}
	// The beta API had the milder defaults.
	failure, match := "Ignore", "Exact"
	if o.APIVersion == admissionv1.SchemeGroupVersion.String() {
		failure, match = "Fail", "Equivalent"
	}
	w := &webhook{
		place: about(o, ""), name: fields.String("name"), rules: typed.Rules,
		failsClosed:   cmp.Or(fields.String("failurePolicy"), failure) == "Fail",
		exactVersions: cmp.Or(fields.String("matchPolicy"), match) == "Exact",
		namespaces:    selectorOrAll(typed.NamespaceSelector), objects: selectorOrAll(typed.ObjectSelector),
	}
	w.readClient(fields.Map("clientConfig"))
	for _, condition := range fields.List("matchConditions") {
		// One that needs what only the API server has, such as its authorizer, may hold.
		if compiled, err := compilePredicate(admissionEnv(), condition.String("expression"), ""); err == nil {
			w.conditions = append(w.conditions, compiled)
		}
	}
	return w, nil
}

// selectorOrAll takes a selector that cannot be parsed for one that matches: the API server fails the request then.
func selectorOrAll(selector *metav1.LabelSelector) labels.Selector {
	parsed, err := metav1.LabelSelectorAsSelector(selector)
	if selector == nil || err != nil {
		return labels.Everything()
	}
	return parsed
}

// readConversion gives nil where the API server has nothing to convert between.
func readConversion(o *source.Object) *webhook {
	spec := o.Fields().Map("spec")
	if spec.String("conversion", "strategy") != "Webhook" {
		return nil
	}
	versions := o.Fields().Strings("status", "storedVersions")
	for _, version := range spec.List("versions") {
		if version.Bool("served") || version.Bool("storage") {
			versions = append(versions, version.String("name"))
		}
	}
	if slices.Sort(versions); len(slices.Compact(versions)) < 2 {
		return nil
	}
	w := &webhook{place: about(o, ""), failsClosed: true}
	if config := spec.Map("conversion", "webhook", "clientConfig"); config != nil {
		w.readClient(config)
	} else {
		w.readClient(spec.Map("conversion", "webhookClientConfig"))
	}
	return w
}

type webhookList struct{ admission, conversion []*webhook }

var webhookTable = &table[webhookList]{func(n *needs) *webhookList {
	hooks := &webhookList{}
	for _, query := range admissionWebhookQueries {
		n.each(query, func(o *source.Object) {
			for _, fields := range o.Fields().List("webhooks") {
				if w, err := readAdmissionWebhook(o, fields); err != nil {
					n.gap("%s cannot be read: %v", about(o, "").Object(), err)
				} else {
					hooks.admission = append(hooks.admission, w)
				}
			}
		})
	}
	n.each(crdsQuery, func(o *source.Object) {
		if w := readConversion(o); w != nil {
			hooks.conversion = append(hooks.conversion, w)
		}
	})
	return hooks
}}

// managedByProvider holds for the webhooks that a provider runs beside its API server.
func (w *webhook) managedByProvider(cluster *planner.Cluster) bool {
	return cluster.Distribution.Managed() && w.service == serviceName{} && (w.loopback || strings.HasSuffix(w.name, ".gke.io"))
}
