package check

import (
	"regexp"
	"slices"
	"strings"

	"github.com/kubestep/kubestep/planner/source"
)

var (
	tokenSecretName = regexp.MustCompile(`^(.+)-token-[a-z0-9]{5}$`)
	// generatedSuffix holds only the characters that Kubernetes draws random names from.
	generatedSuffix = regexp.MustCompile(`-[bcdfghjklmnpqrstvwxz2456789]{5}$`)
)

// tokenSecretUsers knows a generated Secret by its name and its account, so it needs no access to Secrets.
func tokenSecretUsers(n *needs, _ hop) judge {
	type namespaced struct{ namespace, name string }
	accounts, listed := map[namespaced]bool{}, map[namespaced]bool{}
	n.each(source.All("serviceaccounts"), func(o *source.Object) {
		accounts[namespaced{o.Namespace, o.Name}] = true
		for _, secret := range o.Fields().List("secrets") {
			if name := secret.String("name"); strings.HasPrefix(name, o.Name+"-token-") {
				listed[namespaced{o.Namespace, name}] = true
			}
		}
	})
	users := newWorkloadFindings(n)
	eachPodSpec(n, func(spec podSpec) {
		for _, name := range secretsNamedBy(spec) {
			if tokenSecretName.MatchString(name) {
				users.add(spec, name, "names the generated token Secret "+name)
			}
		}
	})
	return func() outcome {
		users.found = slices.DeleteFunc(users.found, func(f workloadFinding) bool {
			account := namespaced{f.owner.namespace, tokenSecretName.FindStringSubmatch(f.subject)[1]}
			looksGenerated := generatedSuffix.MatchString(f.subject) && (accounts[account] || n.onFiles())
			return !listed[namespaced{f.owner.namespace, f.subject}] && !looksGenerated
		})
		return found(users.list())
	}
}

func secretsNamedBy(spec podSpec) []string {
	var names []string
	for _, volume := range spec.pod.List("spec", "volumes") {
		if !isAutomaticToken(spec, volume) {
			names = append(names, volume.String("secret", "secretName"))
		}
		for _, projection := range volume.List("projected", "sources") {
			names = append(names, projection.String("secret", "name"))
		}
	}
	for _, container := range spec.containers() {
		for _, variable := range container.List("env") {
			names = append(names, variable.String("valueFrom", "secretKeyRef", "name"))
		}
		for _, variables := range container.List("envFrom") {
			names = append(names, variables.String("secretRef", "name"))
		}
	}
	return names
}

// isAutomaticToken recognises the volume that admission once added to every pod, named after its account's Secret.
func isAutomaticToken(spec podSpec, volume source.Fields) bool {
	secret, account := volume.String("secret", "secretName"), spec.pod.String("spec", "serviceAccountName")
	return spec.running && volume.String("name") == strings.ReplaceAll(secret, ".", "-") && strings.HasPrefix(secret, account)
}
