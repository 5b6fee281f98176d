package export

import (
	"crypto/sha256"
	"fmt"
	"net/url"
	"regexp"

	"github.com/kubestep/kubestep/planner"
)

// stepTag ends a task line. Beside the key it holds how the box was written and how often the mark had changed, by which
// Import tells a colleague's change from a change that the checklist has had since.
func stepTag(step *planner.Step) string {
	box := "empty"
	if ticked(step) {
		box = "ticked"
	}
	return fmt.Sprintf("<!-- kubestep: %s %s %d -->", (&url.URL{Path: step.Key}).EscapedPath(), box, step.Mark.Turns)
}

// clusterTag is empty for a plan that any cluster may take ticks from.
func clusterTag(cluster planner.Cluster) string {
	return when(cluster.UID != "", "<!-- kubestep-cluster: "+clusterDigest(cluster)+" -->")
}

func clusterDigest(cluster planner.Cluster) string {
	return fmt.Sprintf("%.4x", sha256.Sum256([]byte(cluster.UID)))
}

var (
	taskPattern       = regexp.MustCompile(`^[\s>]*(?:[-*+]|\d+[.)])\s*\[(\s*[xX]?\s*)\]`)
	stepTagPattern    = regexp.MustCompile(`^.*<!--\s*kubestep:\s*(\S+?)(?:\s+(empty|ticked)\s+(\d+))?\s*-->`)
	clusterTagPattern = regexp.MustCompile(`^\s*<!--\s*kubestep-cluster:\s*(\w+)\s*-->`)
	tagStartPattern   = regexp.MustCompile(`<!--\s*kubestep`)
)

// untag keeps a line of a code block from being imported as a task.
func untag(text string) string { return tagStartPattern.ReplaceAllString(text, "<!-- not kubestep") }
