package check

import (
	"cmp"
	"crypto/x509"
	"encoding/base64"
	"encoding/pem"
	"slices"
	"time"

	"github.com/kubestep/kubestep/planner"
	"github.com/kubestep/kubestep/planner/source"
)

const (
	expiryNotice = 30 * 24 * time.Hour
	// A client certificate that is issued for a session is meant to expire.
	sessionLifetime = 48 * time.Hour
)

// validity is when a certificate holds.
type validity struct {
	use      string
	from, to time.Time
}

// trustBundle is a set of certificates of which one must hold.
type trustBundle struct {
	given        bool
	certificates []validity
}

func parseBundle(text []byte) trustBundle {
	bundle := trustBundle{given: len(text) > 0}
	for block, rest := pem.Decode(text); block != nil; block, rest = pem.Decode(rest) {
		if certificate, err := x509.ParseCertificate(block.Bytes); err == nil {
			bundle.certificates = append(bundle.certificates, validity{block.Headers["Use"], certificate.NotBefore, certificate.NotAfter})
		}
	}
	return bundle
}

func parseCABundle(encoded string) trustBundle {
	text, err := base64.StdEncoding.DecodeString(encoded)
	if err != nil {
		return trustBundle{given: true}
	}
	return parseBundle(text)
}

// expiry is that of the last certificate to expire: during a rotation a bundle holds the old one too.
func (b trustBundle) expiry() (last time.Time) {
	for _, certificate := range b.certificates {
		if certificate.to.After(last) {
			last = certificate.to
		}
	}
	return last
}

// fault says why no server can be trusted with the bundle.
func (b trustBundle) fault(now time.Time) string {
	switch {
	case !b.given:
		return ""
	case len(b.certificates) == 0:
		return "its caBundle holds no certificate"
	case b.expiry().Before(now):
		return "its CA " + b.notice(now)
	case !slices.ContainsFunc(b.certificates, func(c validity) bool { return !now.Before(c.from) && !now.After(c.to) }):
		return "its CA is not valid yet"
	}
	return ""
}

// notice words an expiry that is near or past, and is otherwise empty.
func (b trustBundle) notice(now time.Time) string {
	switch expiry := b.expiry(); {
	case expiry.IsZero(), expiry.Sub(now) > expiryNotice:
		return ""
	case expiry.Before(now):
		return "expired on " + expiry.UTC().Format(time.DateOnly)
	default:
		return "expires on " + expiry.UTC().Format(time.DateOnly)
	}
}

var connectionCertificates = map[string]string{
	"serving": "the API server's certificate", "client": "your client certificate", "authority": "the CA in your kubeconfig",
}

func expiringCertificates(n *needs, _ hop) judge {
	hooks := use(n, webhookTable)
	var findings []planner.Finding
	seen := 0
	examine := func(place planner.Finding, what string, bundle trustBundle) {
		seen += len(bundle.certificates)
		if notice := bundle.notice(n.now); notice != "" {
			place.Detail = what + " " + notice
			findings = append(findings, place)
		}
	}
	n.text(source.Certificates, func(body []byte, err error) error {
		for _, own := range connectionBundles(body) {
			use := own.certificates[0].use
			examine(planner.Finding{Kind: "Certificate", Name: use, Evidence: "the connection to the API server"}, cmp.Or(connectionCertificates[use], "it"), own)
		}
		if source.CauseOf(err) == source.Absent {
			return nil
		}
		return err
	})
	n.each(systemConfigMaps, func(o *source.Object) {
		if o.Name == "kube-root-ca.crt" {
			place := about(o, "")
			place.Evidence = "its entry ca.crt"
			examine(place, "the cluster's CA", parseBundle([]byte(o.Fields().String("data", "ca.crt"))))
		}
	})
	n.each(apiServicesQuery, func(o *source.Object) {
		place := about(o, "")
		place.Evidence = "spec.caBundle"
		examine(place, "its CA", parseCABundle(o.Fields().String("spec", "caBundle")))
	})
	return func() outcome {
		for _, hook := range slices.Concat(hooks.admission, hooks.conversion) {
			// One that fails closed and has expired already is another step's.
			if !hook.failsClosed || hook.ca.fault(n.now) == "" {
				place := hook.finding("")
				place.Evidence = "its caBundle"
				examine(place, "the CA of "+hook.title(), hook.ca)
			}
		}
		if len(findings) == 0 {
			return found(nil).because("%s seen", planner.Count(seen, "certificate"))
		}
		return found(findings)
	}
}

// connectionBundles sets each certificate apart, but for the authorities, which stand in for each other.
func connectionBundles(text []byte) []trustBundle {
	var bundles []trustBundle
	var authorities trustBundle
	for _, certificate := range parseBundle(text).certificates {
		switch {
		case certificate.use == "authority":
			authorities.certificates = append(authorities.certificates, certificate)
		case certificate.use != "client" || certificate.to.Sub(certificate.from) > sessionLifetime:
			bundles = append(bundles, trustBundle{true, []validity{certificate}})
		}
	}
	if len(authorities.certificates) > 0 {
		bundles = append(bundles, authorities)
	}
	return bundles
}
