package cli

import (
	"context"
	"errors"
	"fmt"

	"golang.org/x/sync/errgroup"

	"github.com/kubestep/kubestep/planner"
	"github.com/kubestep/kubestep/planner/cluster"
	"github.com/kubestep/kubestep/planner/export"
)

const clustersAtOnce = 8

func checkFleet(ctx context.Context, s *session, format export.Format) error {
	contexts, err := s.fleetContexts(format)
	if err != nil {
		return err
	}
	members := make([]export.FleetMember, len(contexts))
	var group errgroup.Group
	group.SetLimit(clustersAtOnce)
	for i, name := range contexts {
		members[i].Context = name
		// Connecting sends nothing. It is done here because it briefly takes over standard error.
		client, err := cluster.Connect(s.clusterOptions(name))
		if members[i].Err = err; err == nil {
			group.Go(func() error {
				s.checkMember(ctx, client, &members[i])
				return ctx.Err()
			})
		}
	}
	if err := group.Wait(); err != nil {
		return err
	}
	if err := export.WriteFleet(s.Out, members, format, export.Options{ToolVersion: s.version}); err != nil {
		return fmt.Errorf("cannot write the report: %w", err)
	}
	return exitCodeOf(export.FleetVerdict(members))
}

func (s *session) fleetContexts(format export.Format) (contexts []string, err error) {
	switch {
	case s.config.Checklist != "":
		return nil, errors.New("a checklist belongs to one cluster: leave out --checklist, or name one --context")
	case len(s.config.AuditLogs) > 0:
		return nil, errors.New("an audit log belongs to one cluster: leave out --audit-log, or name one --context")
	case format == export.SARIF:
		return nil, errors.New("several contexts print as text, markdown or json: choose one with -o")
	case !s.config.AllContexts:
		return s.config.Contexts, nil
	}
	if contexts, _, err = cluster.Contexts(s.clusterOptions("")); err == nil && len(contexts) == 0 {
		err = errors.New("the kubeconfig has no contexts: name another with --kubeconfig")
	}
	return contexts, err
}

func (s *session) checkMember(ctx context.Context, client *cluster.Client, member *export.FleetMember) {
	src := client.Source(cluster.Quick)
	if member.Cluster, member.Err = src.Identify(ctx); member.Err != nil {
		return
	}
	// In a fleet, some have made the upgrade already.
	if s.config.To == 0 || member.Cluster.Version < s.config.To {
		member.Checklist, member.Err = s.scan(ctx, src, "", func(planner.Update) {})
	}
}
