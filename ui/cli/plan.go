package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"

	"github.com/kubestep/kubestep/catalog"
	"github.com/kubestep/kubestep/planner"
	"github.com/kubestep/kubestep/planner/check"
	"github.com/kubestep/kubestep/planner/checklist"
	"github.com/kubestep/kubestep/planner/demo"
	"github.com/kubestep/kubestep/planner/source"
)

// loadSaved reads a checklist, and gives nil for no path or a file that is not there yet.
func loadSaved(path string) (*checklist.Checklist, error) {
	if path == "" {
		return nil, nil
	}
	saved, err := checklist.Load(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	return saved, err
}

// versions takes each version from the settings, else from a saved checklist, else from the cluster.
func (s *session) versions(cluster planner.Cluster, saved *checklist.Checklist) (from, to catalog.Version) {
	from, to = s.config.From, s.config.To
	if saved != nil {
		return cmp.Or(from, saved.From), cmp.Or(to, saved.To)
	}
	switch from = cmp.Or(from, cluster.Version); {
	case from == 0:
		// Files have no version. What was removed earlier is reported in the first hop, so one hop is enough.
		to = cmp.Or(to, s.newestFinal())
		return to - 1, to
	case cluster.Origin == planner.Demo:
		return from, cmp.Or(to, max(demo.Target, from+1))
	default:
		return from, cmp.Or(to, from+1)
	}
}

func (s *session) newestFinal() catalog.Version {
	oldest, v := s.catalog.Range()
	for ; v > oldest+1; v-- {
		if _, _, short := s.catalog.Release(v).Shortfall(); !short {
			break
		}
	}
	return v
}

// prepare gives the checklist to scan a cluster into: the saved one joined with today's catalog, or a new one.
func (s *session) prepare(cluster planner.Cluster, saved *checklist.Checklist) (*checklist.Checklist, error) {
	if saved != nil {
		if err := saved.Belongs(cluster); err != nil {
			return nil, err
		}
	}
	from, to := s.versions(cluster, saved)
	plan, err := planner.New(s.catalog, from, to)
	switch {
	case err != nil && s.config.From == 0 && cluster.Version != 0 && saved == nil:
		return nil, fmt.Errorf("%s runs %s: %w", cluster.Name, cluster.GitVersion, err)
	case err != nil:
		return nil, err
	case saved == nil:
		return checklist.New(plan), nil
	}
	list := saved.Clone()
	return list, list.Adopt(plan)
}

func (s *session) scanOptions() check.Options {
	return check.Options{
		Catalog: s.catalog, Distribution: s.config.Distribution, Configz: s.config.Configz,
		AuditLogs: s.config.AuditLogs, Ignore: s.config.Ignore,
	}
}

// scan checks a source, and returns the checklist with the results. With a path it resumes that file, and saves it.
func (s *session) scan(ctx context.Context, src source.Source, path string, progress func(planner.Update)) (*checklist.Checklist, error) {
	saved, err := loadSaved(path)
	if err != nil {
		return nil, err
	}
	cluster, err := src.Identify(ctx)
	if err != nil {
		return nil, err
	}
	list, err := s.prepare(cluster, saved)
	if err != nil {
		return nil, err
	}
	var updates []planner.Update
	err = check.Scan(ctx, src, &list.Plan, s.scanOptions(), func(update planner.Update) {
		updates = append(updates, update)
		progress(update)
	})
	if err != nil {
		return nil, err
	}
	record := func(into *checklist.Checklist) error {
		for _, update := range updates {
			if err := into.Record(update); err != nil {
				return err
			}
		}
		s.expireBackups(into)
		return nil
	}
	if path == "" {
		return list, record(list)
	}
	// The file is read again, since someone may have marked a step during the scan.
	return checklist.Update(path, list, func(current *checklist.Checklist) error {
		plan, err := planner.New(s.catalog, list.From, list.To)
		if err == nil {
			err = current.Adopt(plan)
		}
		if err != nil {
			return err
		}
		return record(current)
	})
}
