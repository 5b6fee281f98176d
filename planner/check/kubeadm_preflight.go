package check

import (
	"fmt"
	"slices"
	"strings"

	"github.com/coredns/corefile-migration/migration"

	"github.com/kubestep/kubestep/catalog"
	"github.com/kubestep/kubestep/planner"
	"github.com/kubestep/kubestep/planner/source"
)

// kubeadmDNS is the CoreDNS that kubeadm would migrate.
type kubeadmDNS struct {
	deployment, configMap planner.Finding
	// version is the image's tag as kubeadm reads it.
	version, corefile string
	settings          *componentSettings
}

var kubeadmDNSTable = &table[kubeadmDNS]{func(n *needs) *kubeadmDNS {
	dns := &kubeadmDNS{settings: use(n, settingsTable)}
	n.each(source.All("deployments.apps"), func(o *source.Object) {
		containers := templateOf(o).List("spec", "containers")
		if o.Namespace == systemPods.Namespace && o.Name == "coredns" && len(containers) > 0 {
			dns.deployment, dns.version = about(o, ""), strings.TrimPrefix(parseImage(containers[0].String("image")).tag, "v")
		}
	})
	n.each(systemConfigMaps, func(o *source.Object) {
		if o.Name == "coredns" {
			dns.configMap, dns.corefile = about(o, ""), o.Fields().String("data", "Corefile")
		}
	})
	return dns
}}

// kubeadmDNSCheck runs a judge where kubeadm would look at CoreDNS. It leaves one without a ConfigMap alone.
func kubeadmDNSCheck(n *needs, h hop, examine func(*kubeadmDNS) outcome) judge {
	if !h.to.Has(catalog.KubeadmMigratesCorefile) {
		return always(notApplicable("this kubeadm does not migrate CoreDNS"))
	}
	dns := use(n, kubeadmDNSTable)
	return func() outcome {
		disabled := slices.ContainsFunc(dns.settings.byComponent[catalog.KubeadmTool], func(s *settings) bool { return s.config.Bool("dns", "disabled") })
		if disabled || dns.deployment.Name == "" || dns.configMap.Name == "" {
			return notApplicable("kubeadm does not manage CoreDNS here")
		}
		return examine(dns)
	}
}

func kubeadmCoreDNSImage(n *needs, h hop) judge {
	return kubeadmDNSCheck(n, h, func(dns *kubeadmDNS) outcome {
		finding := dns.deployment
		finding.Evidence = "its image's tag"
		_, known := migration.Versions[dns.version]
		switch v := tagVersion(dns.version); {
		case known:
			return found(nil)
		case dns.version == "":
			finding.Detail = "its image has no tag, so kubeadm cannot tell which version to migrate from"
		case v != nil && v.String() == dns.version && !slices.ContainsFunc(migration.ValidVersions(), func(release string) bool { return v.LessThan(versionIn(release)) }):
			return manual("CoreDNS " + dns.version + " is newer than kubestep knows; kubeadm upgrade plan tells")
		default:
			finding.Detail = "its tag " + dns.version + " is no release that kubeadm can migrate from"
		}
		return found([]planner.Finding{finding})
	})
}

func kubeadmCorefile(n *needs, h hop) judge {
	return kubeadmDNSCheck(n, h, func(dns *kubeadmDNS) outcome {
		finding := dns.configMap
		finding.Evidence = "its entry Corefile"
		// The library compares only two different releases. The newest two know every plugin still in use.
		releases := migration.ValidVersions()
		notices, err := migration.Unsupported(releases[len(releases)-2], releases[len(releases)-1], dns.corefile)
		if err != nil {
			finding.Detail = "its Corefile cannot be parsed"
			return found([]planner.Finding{finding})
		}
		var findings []planner.Finding
		if first := firstKubeadmWith(n.options.Catalog, dns.version); first > h.to {
			ahead := dns.deployment
			ahead.Detail = fmt.Sprintf("runs CoreDNS %s, which kubeadm brings only from %s and does not migrate back", dns.version, first)
			ahead.Evidence = "its image's tag"
			findings = append(findings, ahead)
		}
		for _, notice := range notices {
			if notice.Option == "" {
				finding.Subject, finding.Detail = notice.Plugin, "uses the plugin "+notice.Plugin+", which kubeadm does not know how to migrate"
				findings = append(findings, finding)
			}
		}
		return found(findings)
	})
}

// firstKubeadmWith is the first release that ships a CoreDNS of the same minor, or zero. Patches raise the patch.
func firstKubeadmWith(c *catalog.Catalog, coreDNS string) catalog.Version {
	running := tagVersion(coreDNS)
	for _, addon := range c.Addons() {
		for _, row := range addon.Releases {
			if addon.Name == "coredns" && row.Basis == catalog.Shipped && running != nil && minorOf(versionIn(row.Version)).EqualTo(minorOf(running)) {
				return row.Min
			}
		}
	}
	return 0
}

func kubeadmSchedulableNode(n *needs, h hop) judge {
	if !h.to.Has(catalog.KubeadmRunsJob) {
		return always(notApplicable("this kubeadm runs no test pod"))
	}
	nodes := use(n, nodeTable)
	return func() outcome {
		if len(nodes.all) == 0 || slices.ContainsFunc(nodes.all, (*node).takesPods) {
			return found(nil)
		}
		var findings []planner.Finding
		for _, node := range nodes.all {
			if node.spec.Unschedulable {
				finding := node.finding("is cordoned, and no other node takes pods")
				finding.Evidence, finding.Commands = "spec.unschedulable", []string{"kubectl uncordon " + planner.Quote(node.name)}
				findings = append(findings, finding)
			}
		}
		return found(findings)
	}
}

func (n *node) takesPods() bool { return n.ready && !n.spec.Unschedulable }
