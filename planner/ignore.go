package planner

import (
	"path"
	"strings"
	"time"
)

// IgnoreRule accepts findings. Each of Step, Kind, Namespace and Name is a pattern with * and ?, and an empty one
// matches anything. Step is a key, or an id for that step of any hop.
type IgnoreRule struct {
	Step, Kind, Namespace, Name string
	Reason                      string
	// Expires is the last day on which the rule holds, or zero.
	Expires time.Time
}

// Accepts reports whether the rule covers a finding of a step at a time.
func (r IgnoreRule) Accepts(step *Step, finding Finding, now time.Time) bool {
	return !r.Expired(now) && (matches(r.Step, step.Key) || matches(r.Step, step.ID())) &&
		matches(strings.ToLower(r.Kind), strings.ToLower(finding.Kind)) &&
		matches(r.Namespace, finding.Namespace) && matches(r.Name, finding.Name)
}

// Expired reports whether the rule's last day is over.
func (r IgnoreRule) Expired(now time.Time) bool {
	return !r.Expires.IsZero() && !now.Before(r.Expires.AddDate(0, 0, 1))
}

func matches(pattern, value string) bool {
	// A name may hold slashes, at which path.Match would stop a star.
	flatten := strings.NewReplacer("/", "\x00").Replace
	matched, err := path.Match(flatten(pattern), flatten(value))
	return pattern == "" || (matched && err == nil)
}

// Acceptance is what a finding shows of the rule that accepts it.
func (r IgnoreRule) Acceptance() string {
	if r.Expires.IsZero() {
		return r.Reason
	}
	return r.Reason + " (until " + r.Expires.Format(time.DateOnly) + ")"
}
