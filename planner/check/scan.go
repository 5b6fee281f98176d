// Package check compares a plan with a source, in one pass over its objects.
package check

import (
	"context"
	"fmt"
	"slices"
	"sync"
	"time"

	"github.com/kubestep/kubestep/catalog"
	"github.com/kubestep/kubestep/planner"
	"github.com/kubestep/kubestep/planner/source"
)

// Options are the settings of a scan. The zero value is fine.
type Options struct {
	// Now is the clock; the default is the real one.
	Now func() time.Time
	// Catalog is what the plan was made from; the default is the built-in one.
	Catalog *catalog.Catalog
	// Distribution overrides the one that the scan would recognise.
	Distribution catalog.Distribution
	// Configz allows reads of each kubelet through the API server's node proxy.
	Configz bool
	// AuditLogs are files that name the callers of deprecated APIs.
	AuditLogs []string
	Ignore    []planner.IgnoreRule
}

type scan struct {
	ctx     context.Context
	source  source.Source
	options Options
	now     time.Time
	// cluster has its origin and version from the start. The rest, such as the distribution, is there for judges.
	cluster *planner.Cluster

	// turn is held by whoever runs a visitor or a judge.
	turn   sync.Mutex
	queue  queue
	tables map[any]builtTable
}

// Scan checks every step of a plan, which it only reads and which must not change meanwhile. It calls report from its
// own goroutine as verdicts arrive. A read that fails makes steps unknown; Scan itself fails only when the source
// cannot be identified or ctx ends.
func Scan(ctx context.Context, src source.Source, plan *planner.Plan, options Options, report func(planner.Update)) error {
	cluster, err := src.Identify(ctx)
	if err != nil {
		return err
	}
	s := newScan(ctx, src, &cluster, options)
	facts := &needs{scan: s}
	describeCluster(facts)
	pending := s.prepare(plan)

	described := false
	return s.run(func() {
		update := planner.Update{Results: map[string]planner.Result{}}
		if !described && facts.settle() {
			described, update.Cluster = true, s.cluster
		}
		if described {
			pending = slices.DeleteFunc(pending, func(step *stepCheck) bool {
				settled := step.settle()
				if settled {
					update.Results[step.Key] = step.result()
				}
				return settled
			})
		}
		progress := s.queue.progress()
		update.Done, update.Total, update.Reading = progress.Done, progress.Total, progress.Reading
		if update.Done == update.Total {
			update.Reads = s.queue.examined()
		}
		report(update)
	})
}

func newScan(ctx context.Context, src source.Source, cluster *planner.Cluster, options Options) *scan {
	if options.Now == nil {
		options.Now = time.Now
	}
	if options.Catalog == nil {
		options.Catalog = &catalog.Catalog{}
	}
	now := options.Now().UTC().Truncate(time.Second)
	return &scan{ctx: ctx, source: src, options: options, now: now, cluster: cluster, tables: map[any]builtTable{}}
}

func (s *scan) prepare(plan *planner.Plan) []*stepCheck {
	next := plan.NextHop(s.cluster.Version)
	var steps []*stepCheck
	for saved, step := range plan.Steps() {
		if step.Item != nil {
			steps = append(steps, s.prepareStep(step, hop{from: saved.From, to: saved.To, next: saved == next, plan: plan, saved: saved}))
		}
	}
	return steps
}

// run makes the queued reads, and calls advance before the first and after each. advance may queue more.
func (s *scan) run(advance func()) error {
	finished := make(chan *read, readsAtOnce)
	for r := (*read)(nil); ; {
		if err := s.ctx.Err(); err != nil {
			return err
		}
		s.turn.Lock()
		if r != nil {
			s.queue.finish(r)
		}
		advance()
		for next := s.queue.next(); next != nil; next = s.queue.next() {
			go func() {
				s.perform(next)
				finished <- next
			}()
		}
		idle := len(s.queue.running) == 0
		s.turn.Unlock()
		if idle {
			return nil
		}
		select {
		case r = <-finished:
		case <-s.ctx.Done():
		}
	}
}

func (s *scan) perform(r *read) {
	if r.path == "" {
		r.err = guarded(r, func() error {
			return s.source.List(s.ctx, r.query, func(o *source.Object) {
				s.turn.Lock()
				defer s.turn.Unlock()
				r.objects++
				for _, visit := range r.visitors {
					visit(o)
				}
			})
		})
		return
	}
	var body []byte
	r.err = guarded(r, func() (err error) {
		body, err = s.source.Text(s.ctx, r.path)
		return err
	})
	s.turn.Lock()
	defer s.turn.Unlock()
	for _, receive := range r.receivers {
		receive(body, r.err)
	}
}

// guarded turns a panic into an error. One on a reader's goroutine would leave the terminal in raw mode.
func guarded(r *read, perform func() error) (err error) {
	defer func() {
		if fault := recover(); fault != nil {
			err = fmt.Errorf("reading %s failed: %v", r, fault)
		}
	}()
	return perform()
}

// onFiles reports whether the scan reads manifests, where nothing runs and an absent object proves nothing.
func (s *scan) onFiles() bool { return s.cluster.Origin == planner.Files }
