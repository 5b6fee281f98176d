package check

import (
	"regexp"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/util/version"

	"github.com/kubestep/kubestep/catalog"
)

// image is a container image reference, less its digest.
type image struct{ repository, tag string }

func parseImage(reference string) image {
	reference, _, _ = strings.Cut(reference, "@")
	if colon := strings.LastIndex(reference, ":"); colon > strings.LastIndex(reference, "/") {
		return image{reference[:colon], reference[colon+1:]}
	}
	return image{repository: reference}
}

// is matches whole path segments at the end of the repository, so that any mirror counts.
// Old releases put the architecture in the name.
func (i image) is(name string) bool {
	repository := i.repository
	for _, architecture := range []string{"-amd64", "-arm64", "-arm", "-ppc64le", "-s390x"} {
		repository = strings.TrimSuffix(repository, architecture)
	}
	return repository == name || strings.HasSuffix(repository, "/"+name)
}

var versionInTextPattern = regexp.MustCompile(`\d+\.\d+(\.\d+)?`)

// versionIn finds the first version number in a text such as a tag or containerd://1.7.18-k3s1. It is nil without one.
func versionIn(text string) *version.Version {
	parsed, err := version.ParseGeneric(versionInTextPattern.FindString(text))
	if err != nil {
		return nil
	}
	return parsed
}

func findImages(probe *catalog.ImagesProbe) check {
	atLeast, below := versionIn(probe.AtLeast), versionIn(probe.Below)
	return func(n *needs, _ hop) judge {
		findings, unversioned := newWorkloadFindings(n), newWorkloadFindings(n)
		eachPodSpec(n, func(spec podSpec) {
			for _, container := range spec.containers() {
				reference := container.String("image")
				image := parseImage(reference)
				if !slices.ContainsFunc(probe.Names, image.is) {
					continue
				}
				switch v := versionIn(image.tag); {
				case v == nil && (atLeast != nil || below != nil):
					unversioned.add(spec, image.repository, "runs "+reference+", whose tag is no version")
				case (atLeast == nil || v.AtLeast(atLeast)) && (below == nil || v.LessThan(below)):
					findings.add(spec, image.repository, withDetail("runs "+image.repository+":"+image.tag, probe.Detail))
				}
			}
		})
		return func() outcome {
			if unsure := unversioned.list(); len(findings.found) == 0 && len(unsure) > 0 {
				return manual("an image's tag does not tell its version").showing(unsure)
			}
			return found(findings.list())
		}
	}
}

func withDetail(fact, detail string) string {
	return strings.TrimSuffix(fact+": "+strings.TrimSpace(detail), ": ")
}

var versionTagPattern = regexp.MustCompile(`^v?\d+\.\d+`)

// tagVersion is the version that a tag starts with. It is nil for `latest`, a commit or a date.
func tagVersion(tag string) *version.Version {
	if !versionTagPattern.MatchString(tag) {
		return nil
	}
	return versionIn(tag)
}
