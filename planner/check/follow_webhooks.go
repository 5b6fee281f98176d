package check

import (
	"github.com/kubestep/kubestep/planner"
	"github.com/kubestep/kubestep/planner/source"
)

var alphaRule = registrationRule("externaladmissionhookconfigurations", "ExternalAdmissionHookConfiguration", "externalAdmissionHooks")

// alphaWebhooks also puts the registrations in the baseline, where webhooksRestored finds them once they are deleted.
func alphaWebhooks(n *needs, h hop) judge {
	var findings []planner.Finding
	seen := takeCensus(n, alphaRule)
	n.each(source.All(alphaRule.resource), func(o *source.Object) {
		var hooks []string
		for _, hook := range o.Fields().List("externalAdmissionHooks") {
			hooks = append(hooks, hook.String("name"))
		}
		finding := about(o, withDetail("registers "+planner.Count(len(hooks), "webhook"), planner.Some(hooks, 5)))
		if finding.Evidence = o.APIVersion; !n.onFiles() {
			finding.Commands = []string{"kubectl delete " + alphaRule.resource + " " + planner.Quote(o.Name)}
		}
		findings = append(findings, finding)
	})
	return func() outcome {
		o := found(findings)
		if h.next && !n.onFiles() {
			o.baseline = baselineOf(seen)
		}
		return o
	}
}

func webhooksRestored(n *needs, h hop) judge {
	before, recorded := h.saved.Baseline[alphaRule.resource]
	if !recorded {
		return always(manual("the checklist holds no scan from before the upgrade: compare with the saved file"))
	}
	validating, mutating := takeCensus(n, validatingRule), takeCensus(n, mutatingRule)
	return func() outcome {
		if len(n.gaps()) > 0 {
			return outcome{}
		}
		var findings []planner.Finding
		wanted := 0
		for name, was := range before.Objects {
			wanted += was.Ready
			if was.Ready > 0 && validating.objects[name].Ready+mutating.objects[name].Ready == 0 {
				findings = append(findings, planner.Finding{
					Kind: validatingRule.kind, Name: name, Detail: "was registered before the upgrade, and is not back",
					Evidence: "a scan on " + h.from.String(),
				})
			}
		}
		return found(findings).because("%d of %s back", wanted-len(findings), planner.Count(wanted, "registration"))
	}
}
