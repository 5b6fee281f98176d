package planner

import (
	"fmt"

	"github.com/kubestep/kubestep/catalog"
)

// Rollout is how far a cluster has come towards a version.
type Rollout struct {
	Target catalog.Version
	// ControlPlane starts with the API server that answered. Both lists are in a fixed order.
	ControlPlane, Nodes []Member
	// Gaps says what could not be read. A rollout with gaps is not complete.
	Gaps []string
}

// Member is a node, or one instance of a control-plane component.
type Member struct {
	Name string
	// Version is as the member spells it.
	Version string
	// Upgraded means that it runs the target or a later minor.
	Upgraded, Ready bool
}

// arrived reports whether the member runs the target and works.
func (m Member) arrived() bool { return m.Upgraded && m.Ready }

// Progress counts the members that have arrived, and all of them.
func (r Rollout) Progress() (done, total int) {
	return arrived(r.ControlPlane) + arrived(r.Nodes), len(r.ControlPlane) + len(r.Nodes)
}

// Complete reports whether every member was seen, and has arrived.
func (r Rollout) Complete() bool {
	done, total := r.Progress()
	return total > 0 && done == total && len(r.Gaps) == 0
}

func (r Rollout) String() string {
	return fmt.Sprintf("control plane %d/%d, nodes %d/%d at %s",
		arrived(r.ControlPlane), len(r.ControlPlane), arrived(r.Nodes), len(r.Nodes), r.Target)
}

func arrived(members []Member) (count int) {
	for _, member := range members {
		if member.arrived() {
			count++
		}
	}
	return count
}
