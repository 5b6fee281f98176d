//go:build realserver

package realserver

import (
	"fmt"
	"slices"
	"strings"
	"testing"
)

// sampled is an argument of kube-apiserver, and the word by which both kubestep and the binary name it.
type sampled struct{ name, argument string }

// The binary is the judge: it must refuse each argument that kubestep names, and start with all the others.
func TestNamedSettingsAreThoseThatStopTheBinary(t *testing.T) {
	for _, c := range []struct {
		from   string
		hops   []string
		sample []sampled
	}{
		{"1.21", []string{"1.22"}, []sampled{
			{"ServiceTopology", "--feature-gates=ServiceTopology=true"},
			{"BoundServiceAccountTokenVolume", "--feature-gates=BoundServiceAccountTokenVolume=false"},
			{"EphemeralContainers", "--feature-gates=EphemeralContainers=true"},
			{"--kubelet-https", "--kubelet-https=true"},
			{"--insecure-port", "--insecure-port=0"},
			{"extensions/v1beta1", "--runtime-config=extensions/v1beta1=true"},
		}},
		{"1.29", []string{"1.30", "1.31"}, []sampled{
			{"ExpandedDNSConfig", "--feature-gates=ExpandedDNSConfig=true"},
			{"SidecarContainers", "--feature-gates=SidecarContainers=false"},
			{"DisableCloudProviders", "--feature-gates=DisableCloudProviders=false"},
			{"PersistentVolumeLabel", "--enable-admission-plugins=PersistentVolumeLabel"},
			{"resource.k8s.io/v1alpha2", "--runtime-config=resource.k8s.io/v1alpha2=false"},
			{"batch/v1beta1", "--runtime-config=batch/v1beta1=true"},
		}},
	} {
		t.Run(c.from, func(t *testing.T) {
			cp := start(t, c.from, argumentsOf(c.sample)...)
			cp.plant(fmt.Sprintf(`{apiVersion: v1, kind: Pod, metadata: {name: kube-apiserver-cp-1, namespace: kube-system,
  annotations: {kubernetes.io/config.mirror: a}}, spec: {nodeName: cp-1, containers: [{name: kube-apiserver,
  image: "registry.invalid/kube-apiserver:v%s.0", command: [kube-apiserver, "%s"]}]}}`, c.from, strings.Join(argumentsOf(c.sample), `", "`)))
			report, kept := cp.check("--to", c.hops[len(c.hops)-1]), c.sample
			for _, hop := range c.hops {
				step, before := report.step(t, hop+"/start-control-plane"), len(kept)
				kept = slices.DeleteFunc(kept, func(s sampled) bool {
					if step.names(s.name) && (cp.trySwap(hop, s.argument) || !strings.Contains(cp.apiServer.output(), s.name)) {
						t.Errorf("kubestep names %s, which %s does not refuse", s.name, hop)
					}
					return step.names(s.name)
				})
				if len(kept) == before || len(kept) == 0 {
					t.Errorf("of %d arguments, kubestep leaves %v for %s", before, kept, hop)
				}
				cp.swap(hop, argumentsOf(kept)...)
			}
		})
	}
}

func argumentsOf(sample []sampled) []string {
	arguments := make([]string, len(sample))
	for i, s := range sample {
		arguments[i] = s.argument
	}
	return arguments
}
