package catalog

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
)

// Version is a Kubernetes minor release: Version(30) is 1.30. The zero value means none.
type Version int

// Vendors append anything to the patch: v1.28.5-eks-5e0fdde, v1.23.6+k3s1, 1.31.1400.
var versionPattern = regexp.MustCompile(`^[vV]?1\.([1-9]\d{0,3})(?:\+|\.\d+(?:[-+._~].*)?|\.x)?$`)

// ParseVersion reads 1.30, v1.30, v1.30.4 and vendors' forms of them.
func ParseVersion(text string) (Version, error) {
	match := versionPattern.FindStringSubmatch(strings.TrimSpace(text))
	if match == nil {
		return 0, fmt.Errorf("%q is not a Kubernetes version such as 1.30 or v1.30.4", text)
	}
	minor, err := strconv.Atoi(match[1])
	return Version(minor), err
}

func (v Version) String() string {
	if v == 0 {
		return ""
	}
	return "1." + strconv.Itoa(int(v))
}

// MarshalText writes the version as text, since 1.30 as a number is 1.3.
func (v Version) MarshalText() ([]byte, error) { return []byte(v.String()), nil }

// UnmarshalText reads what ParseVersion reads; empty text is no version.
func (v *Version) UnmarshalText(text []byte) (err error) {
	if len(text) == 0 {
		*v = 0
		return nil
	}
	*v, err = ParseVersion(string(text))
	return err
}
