package catalog

import "strconv"

// platformFacts fill what the distributions call a release.
var platformFacts = map[string]func(Version) string{
	"openshift": func(to Version) string {
		// OpenShift 4.3 is Kubernetes 1.16, and they have moved in step since.
		if to < 16 {
			return "VERSION"
		}
		return "4." + strconv.Itoa(int(to)-13)
	},
}
