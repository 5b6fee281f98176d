package check

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"path"
	"slices"
	"strconv"
	"strings"

	"k8s.io/apimachinery/pkg/util/version"

	"github.com/kubestep/kubestep/catalog"
	"github.com/kubestep/kubestep/planner"
)

// etcdPods lists the members that run as pods of the control plane.
func etcdPods(all *componentSettings) []*settings {
	return withForm(all.byComponent[catalog.Etcd], commandLine)
}

// etcdValues finds how to reach etcd: from a member's own flags, or else from those of an API server.
func etcdValues(all *componentSettings) map[string]string {
	values := map[string]string{}
	fill := func(s *settings, flags map[string]string) {
		for name, flag := range flags {
			// An address can hold a password.
			if entries := s.flagEntries(flag); values[name] == "" && len(entries) > 0 && !strings.ContainsAny(entries[0], "@$") {
				values[name] = entries[0]
			}
		}
	}
	if members := etcdPods(all); len(members) > 0 {
		values["etcd-pod"] = members[0].place.Name
		fill(members[0], map[string]string{
			"etcd-endpoint": "advertise-client-urls", "etcd-cacert": "trusted-ca-file", "etcd-cert": "cert-file",
			"etcd-key": "key-file", "etcd-data-dir": "data-dir",
		})
		// kubeadm keeps a client's certificate beside the server's.
		if folder, file := path.Split(values["etcd-cert"]); all.cluster.Distribution == catalog.Kubeadm && file == "server.crt" {
			values["etcd-cert"], values["etcd-key"] = folder+"healthcheck-client.crt", folder+"healthcheck-client.key"
		}
	}
	if servers := withForm(all.byComponent[catalog.APIServer], commandLine); len(servers) > 0 {
		fill(servers[0], map[string]string{
			"etcd-endpoint": "etcd-servers", "etcd-cacert": "etcd-cafile", "etcd-cert": "etcd-certfile", "etcd-key": "etcd-keyfile",
		})
	}
	return values
}

// etcdMove is the last change of etcd's minor up to a release.
func etcdMove(rules []catalog.EtcdRule, to catalog.Version) (move catalog.EtcdRule) {
	for _, rule := range rules {
		if rule.Release <= to && rule.Minor != "" {
			move = rule
		}
	}
	return move
}

func etcdVersion(n *needs, h hop) judge {
	all := use(n, settingsTable)
	return func() outcome {
		members, rules := etcdPods(all), cmp.Or(n.cluster.Distribution, catalog.Kubeadm).EtcdRules()
		if n.cluster.Distribution == catalog.Other && len(members) > 0 {
			rules = catalog.Kubeadm.EtcdRules()
		}
		if len(members) == 0 || len(rules) == 0 {
			if move := etcdMove(catalog.Kubeadm.EtcdRules(), h.to); move.Release == h.to {
				return manual(fmt.Sprintf("the API does not show what moves etcd; before it goes to %s, every member needs %s or later", move.Minor, move.FromAtLeast))
			}
			return notApplicable("no change of etcd's minor is known for this hop")
		}
		if slices.ContainsFunc(all.of(n, catalog.KubeadmTool), pinsEtcd) {
			return judgePinnedEtcd(members, rules, h)
		}
		move := etcdMove(rules, h.to)
		if move.Minor == "" || move.Release != h.to && !h.next {
			return notApplicable("this hop keeps etcd's minor")
		}
		outcomes := []outcome{found(refusedEtcdFlags(all.byComponent[catalog.Etcd], members, move))}
		for _, member := range members {
			outcomes = append(outcomes, judgeEtcdMove(member, move, h))
		}
		return combine(outcomes...)
	}
}

func pinsEtcd(kubeadm *settings) bool {
	return cmp.Or(kubeadm.config.String("etcd", "local", "imageTag"), kubeadm.config.String("etcd", "local", "image")) != ""
}

func etcdFinding(member *settings, format string, args ...any) planner.Finding {
	finding := member.place
	finding.Detail, finding.Evidence = fmt.Sprintf(format, args...), "its image's tag"
	return finding
}

func judgePinnedEtcd(members []*settings, rules []catalog.EtcdRule, h hop) outcome {
	var findings []planner.Finding
	for _, rule := range rules {
		if rule.PinnedAtLeast == "" || rule.Release != h.to {
			continue
		}
		for _, member := range members {
			if v := tagVersion(member.image.tag); v != nil && v.LessThan(versionIn(rule.PinnedAtLeast)) {
				findings = append(findings, etcdFinding(member, "is pinned to etcd %s; kubeadm %s needs %s or later", v, h.to, rule.PinnedAtLeast))
			}
		}
	}
	if move := etcdMove(rules, h.to); len(findings) == 0 && move.Release == h.to {
		return manual(fmt.Sprintf("etcd's image is pinned; before you raise it to %s, every member needs %s or later", move.Minor, move.FromAtLeast))
	}
	return found(findings)
}

func judgeEtcdMove(member *settings, move catalog.EtcdRule, h hop) outcome {
	v, floor := tagVersion(member.image.tag), versionIn(move.FromAtLeast)
	switch {
	case v == nil && move.Release == h.to:
		return manual(fmt.Sprintf("an image's tag does not tell its version; every member needs %s or later", floor))
	case v == nil, v.AtLeast(floor):
		return found(nil)
	case !h.next && minorOf(v).LessThan(minorOf(floor)):
		return waiting("checked once an earlier hop has moved etcd to " + minorOf(floor).String())
	}
	return found([]planner.Finding{etcdFinding(member, "runs etcd %s; the move to %s needs %s or later", v, move.Minor, floor)})
}

func minorOf(v *version.Version) *version.Version { return version.MajorMinor(v.Major(), v.Minor()) }

// kubeadmsEtcdFlags are those that kubeadm writes by itself, for as long as etcd takes them.
var kubeadmsEtcdFlags = []string{"experimental-initial-corrupt-check", "experimental-watch-progress-notify-interval"}

// refusedEtcdFlags looks at the arguments that the operator added. The distribution rewrites its own at each move, so a
// member's command counts only for the move that comes next.
func refusedEtcdFlags(all, members []*settings, move catalog.EtcdRule) []planner.Finding {
	moves := slices.ContainsFunc(members, func(member *settings) bool {
		v := tagVersion(member.image.tag)
		return v == nil || v.LessThan(versionIn(move.Minor))
	})
	var findings []planner.Finding
	next := slices.DeleteFunc(slices.Clone(members), func(member *settings) bool {
		v := tagVersion(member.image.tag)
		return v == nil || !minorOf(v).EqualTo(minorOf(versionIn(move.FromAtLeast)))
	})
	for _, s := range slices.Concat(withForm(all, kubeadmArgs, nodeArgs), next) {
		for _, flag := range s.flags {
			rewritten := s.form == commandLine && slices.Contains(kubeadmsEtcdFlags, flag.name)
			if moves && !rewritten && move.RefusedFlag != "" && strings.HasPrefix(flag.name, move.RefusedFlag) {
				findings = append(findings, s.finding(flag.name, fmt.Sprintf("sets --%s, which etcd %s refuses", flag.name, move.Minor)))
			}
		}
	}
	return findings
}

func etcdMembers(n *needs, _ hop) judge {
	all := use(n, settingsTable)
	return func() outcome {
		members := etcdPods(all)
		if len(members) == 0 || n.cluster.Distribution == catalog.Kops {
			return notApplicable("the API does not show etcd's members")
		}
		versions := map[string]bool{}
		for _, member := range members {
			if v := tagVersion(member.image.tag); v != nil {
				versions[v.String()] = true
			}
		}
		running := strings.Join(slices.Sorted(maps.Keys(versions)), ", ")
		var findings []planner.Finding
		add := func(subject, detail string) {
			findings = append(findings, planner.Finding{Kind: "etcd", Name: "cluster", Subject: subject, Detail: detail, Evidence: "the etcd pods in kube-system"})
		}
		if count := len(members); count%2 == 0 {
			add("count", fmt.Sprintf("has %d members and needs %d for a quorum: an even number survives no more losses than one fewer", count, count/2+1))
		}
		if len(versions) > 1 {
			add("versions", "its members run different versions: "+running)
		}
		return found(findings).because("%s on %s", planner.Count(len(members), "member"), cmp.Or(running, "an unknown version"))
	}
}

const (
	defaultEtcdQuota = 2 << 30
	etcdFullShare    = 0.8
)

// etcdSizeMetrics are the names that one gauge has had.
var etcdSizeMetrics = []string{"apiserver_storage_size_bytes", "apiserver_storage_db_total_size_in_bytes", "etcd_db_total_size_in_bytes"}

// etcdQuota is the smallest quota of any member, and whether any member's flags can be seen.
func etcdQuota(all *componentSettings) (quota float64, seen bool) {
	for _, s := range withForm(all.byComponent[catalog.Etcd], commandLine, nodeArgs) {
		text, _ := s.flag("quota-backend-bytes")
		own, err := strconv.ParseFloat(text, 64)
		if err != nil || own <= 0 {
			if s.partial || s.hasFlag("config-file") || s.form == nodeArgs {
				continue
			}
			own = defaultEtcdQuota
		}
		if !seen || own < quota {
			quota, seen = own, true
		}
	}
	return cmp.Or(quota, defaultEtcdQuota), seen
}

func etcdSize(n *needs, _ hop) judge {
	all := use(n, settingsTable)
	var size float64
	n.text(metricsPath, func(body []byte, err error) error {
		size, _ = largestSample(body, etcdSizeMetrics...)
		return err
	})
	return func() outcome {
		quota, seen := etcdQuota(all)
		holds := fmt.Sprintf("%.0f MiB", math.Ceil(size/(1<<20)))
		switch {
		case size == 0:
			return notApplicable("the API server's metrics do not show the size")
		case size < etcdFullShare*quota:
			return found(nil).because("the database takes %s", holds)
		case !seen:
			return manual("the database takes " + holds + ", and the API does not show its quota")
		}
		return found([]planner.Finding{{
			Kind: "etcd", Name: "database", Evidence: "the API server's metrics",
			Detail: fmt.Sprintf("takes %s, %.0f%% of its quota of %.0f MiB", holds, 100*size/quota, quota/(1<<20)),
		}})
	}
}
