package check

import (
	"fmt"
	"slices"

	"github.com/kubestep/kubestep/catalog"
	"github.com/kubestep/kubestep/planner"
	"github.com/kubestep/kubestep/planner/source"
)

// A check runs in two parts. First it tells its needs what to read, and what to keep of each object. Once all of that
// has been read, the judge that it returned gives the outcome. So each resource is read once for all checks, and no
// object is held.
//
// Visitors, `then` functions and judges never run at the same time, and need no locks. Different resources arrive
// in any order: join them in `then` or in the judge.
type check func(n *needs, h hop) judge

type judge func() outcome

// hop is the upgrade that a check is asked about.
type hop struct {
	from, to catalog.Version
	// next is set for the first hop that the cluster has not reached. What is broken already is reported there.
	next bool
	// excusing is set for a probe under `unless`, whose findings make a step pass.
	excusing bool
	// plan is the whole plan, and saved is this hop in it. Neither may be changed.
	plan  *planner.Plan
	saved *planner.Hop
}

// needs is all that one check, or one table, depends on.
type needs struct {
	*scan
	reads    []*read
	children []*needs
	// optional children are waited for, but their gaps are not this one's.
	optional []*needs
	thens    []func()
	problems []string
}

// each visits every object of a query.
func (n *needs) each(query source.Query, visit func(*source.Object)) {
	r := n.queue.list(query)
	r.visitors = append(r.visitors, func(o *source.Object) {
		defer n.contain(o)
		visit(o)
	})
	n.reads = append(n.reads, r)
}

// text reads a path such as /metrics. It is a gap when the read fails, unless receive returns nil for that error.
func (n *needs) text(path string, receive func(body []byte, err error) error) {
	r := n.queue.text(path)
	r.receivers = append(r.receivers, func(body []byte, err error) {
		defer n.contain(nil)
		if err := receive(body, err); err != nil {
			n.gap("%v", err)
		}
	})
	n.reads = append(n.reads, r)
}

// served asks discovery at once. It is a gap when that fails.
func (n *needs) served(group string) []source.API {
	apis, err := n.source.Served(n.ctx, group)
	if err != nil {
		n.gap("%v", err)
	}
	return apis
}

// then runs once everything asked for so far is read, and before any judge that depends on n. It may ask for more.
func (n *needs) then(f func()) { n.thens = append(n.thens, f) }

// optionally returns needs for evidence that the check can do without. Ask its gaps what was missed.
func (n *needs) optionally() *needs {
	child := &needs{scan: n.scan}
	n.optional = append(n.optional, child)
	return child
}

// gap records something that could not be read or understood. It keeps the check from passing.
func (n *needs) gap(format string, args ...any) {
	n.problems = append(n.problems, fmt.Sprintf(format, args...))
}

// contain keeps a fault in one visitor or judge from ending the scan.
func (n *needs) contain(o *source.Object) {
	switch fault := recover(); {
	case fault == nil:
	case o != nil:
		n.gap("%s could not be examined: %v", about(o, "").Object(), fault)
	default:
		n.gap("the check failed to run: %v", fault)
	}
}

// settle reports whether all is read, running the `then` functions that are due.
func (n *needs) settle() bool {
	for {
		settled := !slices.ContainsFunc(n.reads, func(r *read) bool { return !r.done })
		for _, child := range slices.Concat(n.children, n.optional) {
			settled = child.settle() && settled
		}
		if !settled || len(n.thens) == 0 {
			return settled
		}
		next := n.thens[0]
		n.thens = n.thens[1:]
		func() {
			defer n.contain(nil)
			next()
		}()
	}
}

// gaps lists, sorted, what was needed and not read.
func (n *needs) gaps() []string {
	gaps := slices.Clone(n.problems)
	for _, r := range n.reads {
		if r.err != nil && r.path == "" {
			gaps = append(gaps, r.err.Error())
		}
	}
	for _, child := range n.children {
		gaps = append(gaps, child.gaps()...)
	}
	slices.Sort(gaps)
	return slices.Compact(gaps)
}

// A table is a summary of the cluster that several checks share. It is built once per scan, for those that use it.
type table[T any] struct {
	build func(n *needs) *T
}

type builtTable struct {
	value any
	needs *needs
}

// use makes n depend on a table. What it returns is filled by the time that n's judge runs.
func use[T any](n *needs, t *table[T]) *T {
	built, ok := n.tables[t]
	if !ok {
		built.needs = &needs{scan: n.scan}
		built.value = t.build(built.needs)
		n.tables[t] = built
	}
	n.children = append(n.children, built.needs)
	return built.value.(*T)
}
