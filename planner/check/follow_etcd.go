package check

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"

	"github.com/kubestep/kubestep/catalog"
	"github.com/kubestep/kubestep/planner"
	"github.com/kubestep/kubestep/planner/source"
)

// FindEtcd reads how to reach etcd from its pods' flags, or else from the API server's. The source may be a folder of
// static pod manifests. The paths are those on a control-plane node.
func FindEtcd(ctx context.Context, src source.Source) (planner.EtcdAccess, error) {
	var all *componentSettings
	gaps, err := gather(ctx, src, func(n *needs) { all = use(n, settingsTable) })
	if err != nil {
		return planner.EtcdAccess{}, err
	}
	values := etcdValues(all)
	access := planner.EtcdAccess{Endpoints: etcdEndpoints(all), CACert: values["etcd-cacert"], Cert: values["etcd-cert"], Key: values["etcd-key"]}
	if len(access.Endpoints) == 0 {
		return access, errors.New(withDetail("no pod of etcd or of the API server names an endpoint", summarise(gaps)))
	}
	return access, nil
}

// etcdEndpoints puts the members' own addresses first: the API server's is often the loopback of its node.
func etcdEndpoints(all *componentSettings) []string {
	var endpoints []string
	add := func(all []*settings, flag string) {
		for _, s := range all {
			for _, endpoint := range s.flagEntries(flag) {
				// An address can hold a password.
				if !slices.Contains(endpoints, endpoint) && !strings.ContainsAny(endpoint, "@$") {
					endpoints = append(endpoints, endpoint)
				}
			}
		}
	}
	add(etcdPods(all), "advertise-client-urls")
	add(withForm(all.byComponent[catalog.APIServer], commandLine), "etcd-servers")
	return endpoints
}

// etcdToBackUp informs the backup step of what there is to save.
func etcdToBackUp(n *needs, h hop) judge {
	if !h.next {
		return always(manual(""))
	}
	all := use(n, settingsTable)
	return func() outcome {
		var findings []planner.Finding
		for _, member := range etcdPods(all) {
			runs := "etcd"
			if v := tagVersion(member.image.tag); v != nil {
				runs += " " + v.String()
			}
			findings = append(findings, planner.Finding{Kind: "EtcdMember", Name: cmp.Or(member.node, member.place.Name), Detail: "runs " + runs, Evidence: "its pod"})
		}
		switch endpoints := etcdEndpoints(all); {
		case len(findings) > 0:
			return manual("etcd has " + planner.Count(len(findings), "member") + "; a snapshot of any one holds all the data").showing(findings)
		case len(endpoints) > 0:
			return manual("etcd runs outside the cluster, at " + planner.Some(endpoints, 3))
		default:
			return manual("the API does not show where etcd runs")
		}
	}
}
