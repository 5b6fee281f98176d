package catalog

import "testing"

func TestParseVersion(t *testing.T) {
	for text, want := range map[string]Version{
		"1.30": 30, "v1.30": 30, "v1.30.4": 30, "1.9": 9, "1.3": 3, "1.27+": 27, "v1.28.5-eks-5e0fdde": 28, "v1.26.11-gke.1055000": 26,
		"v1.23.6+k3s1": 23, "v1.20.6+vmware.1": 20, "1.37.1-aliyun.1": 37, "1.31.1400": 31, "v1.38.0-rc.1": 38,
		"": 0, "1": 0, "30": 0, "2.30": 0, "1.030": 0, "1,30": 0, "1.30abc": 0, "4.14": 0, "v0.0.0-master": 0,
	} {
		if got, err := ParseVersion(text); got != want || (err != nil) != (want == 0) {
			t.Errorf("%q: got %s, %v", text, got, err)
		}
	}
}
