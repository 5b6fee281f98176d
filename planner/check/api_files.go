package check

import (
	"fmt"
	"strconv"

	"github.com/kubestep/kubestep/planner"
	"github.com/kubestep/kubestep/planner/source"
)

// filesRead is the one step that what could not be parsed makes unknown. The others judge the rest.
func filesRead(n *needs, h hop) judge {
	switch {
	case !n.onFiles():
		return always(notApplicable("no files were given"))
	case !h.next:
		return always(notApplicable("checked in the first hop"))
	}
	var examined string
	var objects int
	var faults []planner.Finding
	var places []string
	n.each(source.Everything, func(*source.Object) { objects++ })
	n.each(source.FileReports, func(o *source.Object) {
		f := o.Fields()
		if !f.Has("problem") {
			examined = fmt.Sprintf(" in %s, and skipped %s of other sorts", planner.Count(f.Int("files"), "file"), planner.Count(f.Int("skipped"), "document"))
			return
		}
		place, line := o.File, ""
		if o.Line > 0 {
			line = strconv.Itoa(o.Line)
			place += ":" + line
		}
		places = append(places, place)
		faults = append(faults, planner.Finding{Kind: "File", Name: o.File, Subject: line, Detail: f.String("problem"), Evidence: place, File: o.File, Line: o.Line})
	})
	return func() outcome {
		examined := "examined " + planner.Count(objects, "object") + examined
		unknown := outcome{verdict: planner.Unknown, findings: faults}
		switch {
		case len(faults) > 0:
			return unknown.because("could not read %s; %s", planner.Some(places, 3), examined)
		case objects == 0:
			return unknown.because("found no Kubernetes object: %s", examined)
		default:
			return found(nil).because("%s", examined)
		}
	}
}
