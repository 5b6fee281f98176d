package cli

import (
	"context"
	"errors"
	"strings"

	"github.com/spf13/cobra"

	"github.com/kubestep/kubestep/config"
	"github.com/kubestep/kubestep/planner"
	"github.com/kubestep/kubestep/planner/backup"
	"github.com/kubestep/kubestep/planner/cluster"
)

func newBackupCommand(s *session) *cobra.Command {
	cmd := &cobra.Command{Use: "backup", Short: "Save a snapshot of etcd, or the webhook registrations", RunE: needsSubcommand}
	cmd.AddCommand(newBackupEtcdCommand(s), newBackupWebhooksCommand(s))
	return cmd
}

func newBackupWebhooksCommand(s *session) *cobra.Command {
	var file string
	cmd := &cobra.Command{
		Use:     "webhooks --file FILE",
		Short:   "Save the admission webhook registrations in a form that applies again",
		Example: "  kubestep backup webhooks --file webhooks.yaml\n  kubectl apply -f webhooks.yaml",
		Args:    wantArgs(0),
		RunE:    s.command(func(ctx context.Context, s *session, _ []string) error { return backUpWebhooks(ctx, s, file) }),
	}
	config.AddFlags(cmd.Flags(), clusterFlags...)
	config.AddFlags(cmd.Flags(), "demo")
	cmd.Flags().StringVar(&file, "file", "", "the new `FILE` to write")
	return cmd
}

func backUpWebhooks(ctx context.Context, s *session, file string) error {
	if file == "" {
		return errors.New("name the file to write with --file")
	}
	// A dump lacks parts of each registration, so the settings' own source is never used.
	s.config.Dump, s.config.Files = "", nil
	src, err := s.open(cluster.Consistent)
	if err != nil {
		return err
	}
	identity, err := src.Identify(ctx)
	if err != nil {
		return err
	}
	webhooks, err := backup.SaveWebhooks(ctx, src, file)
	if err != nil {
		return err
	}
	for _, caveat := range webhooks.Caveats {
		s.say("%s", caveat)
	}
	if len(webhooks.Saved) == 0 {
		return s.print("%s has no webhook registrations, so %s holds none.", identity.Name, file)
	}
	lines := []string{"Saved " + planner.Count(len(webhooks.Saved), "registration") + " of " + identity.Name + " in " + file + "."}
	if webhooks.Originals != "" {
		lines = append(lines, "They are converted to v1beta1, for 1.9. The originals are in "+webhooks.Originals+".")
	}
	lines = append(lines, "", "kubestep deletes nothing. To remove one for the upgrade:")
	for _, saved := range webhooks.Saved {
		lines = append(lines, "  "+saved.Commands[0])
	}
	return s.print("%s\n\nTo bring them back:\n  kubectl apply -f %s", strings.Join(lines, "\n"), planner.Quote(file))
}
