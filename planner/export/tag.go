package export

import (
	"crypto/sha256"
	"fmt"
	"net/url"

	"github.com/kubestep/kubestep/planner"
)

// stepTag ends a task line. Beside the key it holds how the box was written and a digest of the mark, by which
// Import tells a colleague's change from a change that the checklist has had since.
func stepTag(step *planner.Step) string {
	box := "empty"
	if ticked(step) {
		box = "ticked"
	}
	return fmt.Sprintf("<!-- kubestep: %s %s %s -->", (&url.URL{Path: step.Key}).EscapedPath(), box, markDigest(step.Mark))
}

func markDigest(mark planner.Mark) string {
	return digest(fmt.Sprint(mark.State, mark.At.Unix(), mark.Reopened))
}

// clusterTag is empty for a plan that any cluster may take ticks from.
func clusterTag(cluster planner.Cluster) string {
	return when(cluster.UID != "", "<!-- kubestep-cluster: "+digest(cluster.UID)+" -->")
}

func digest(text string) string { return fmt.Sprintf("%.4x", sha256.Sum256([]byte(text))) }
