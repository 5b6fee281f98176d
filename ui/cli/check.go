package cli

import (
	"context"
	"fmt"

	"github.com/charmbracelet/x/ansi"
	"github.com/spf13/cobra"

	"github.com/kubestep/kubestep/config"
	"github.com/kubestep/kubestep/planner"
	"github.com/kubestep/kubestep/planner/checklist"
	"github.com/kubestep/kubestep/planner/cluster"
	"github.com/kubestep/kubestep/planner/export"
)

func newCheckCommand(s *session) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "check",
		Short: "Check a cluster, a dump or files, and print a report",
		Long: "Check a cluster, a dump or files, and print a report.\n\n" +
			"Exit codes: 0 clear, 1 error, 2 blocked, 3 incomplete (no blocker, but a check could not run).",
		Example: "  kubestep check --to 1.31 --checklist upgrade.json\n" +
			"  helm template . | kubestep check -f - --to 1.31 -o sarif\n" +
			"  kubestep check --all-contexts",
		Args: s.pathArgs,
	}
	config.AddFlags(cmd.Flags(), scanFlags...)
	config.AddFlags(cmd.Flags(), "all-contexts")
	output := addOutput(cmd, export.Text, export.Markdown, export.JSON, export.SARIF)
	cmd.RunE = s.command(func(ctx context.Context, s *session, _ []string) error { return runCheck(ctx, s, output) })
	return cmd
}

func runCheck(ctx context.Context, s *session, output *output) error {
	if err := output.choose(s); err != nil {
		return err
	}
	if err := s.loadCatalog(); err != nil {
		return err
	}
	if s.config.AllContexts || len(s.config.Contexts) > 1 {
		return checkFleet(ctx, s, output.format)
	}
	freshness := cluster.Quick
	if s.config.Checklist != "" {
		freshness = cluster.Consistent
	}
	src, err := s.open(freshness)
	if err != nil {
		return err
	}
	progress, erase := s.progressLine()
	list, err := s.scan(ctx, src, s.config.Checklist, progress)
	erase()
	if err != nil {
		return err
	}
	if running := list.Cluster.Version; running != 0 && running < list.From {
		s.say("%s runs %s, and the plan starts at %s: the hops in between were not checked", list.Cluster.Name, running, list.From)
	}
	if err := output.write(s, list); err != nil {
		return err
	}
	return exitCodeOf(list.Readiness().Verdict())
}

func exitCodeOf(verdict checklist.Overall) exitCode {
	switch verdict {
	case checklist.Clear:
		return exitClear
	case checklist.Blocked:
		return exitBlocked
	case checklist.Incomplete:
		return exitIncomplete
	default:
		return exitError
	}
}

// progressLine shows a scan on one line of standard error, when that is a terminal.
func (s *session) progressLine() (show func(planner.Update), erase func()) {
	status, erase := s.statusLine()
	return func(update planner.Update) {
		status(fmt.Sprintf("reading %d/%d %s", update.Done, update.Total, update.Reading))
	}, erase
}

// statusLine rewrites one line of standard error, when that is a terminal.
func (s *session) statusLine() (show func(string), erase func()) {
	width, shown := terminalWidth(s.Err), false
	write := func(text string) {
		_, _ = fmt.Fprint(s.Err, "\r"+ansi.EraseEntireLine+ansi.Truncate(planner.Plain(text), width-1, "…")) // it is only progress
	}
	show = func(text string) {
		if shown = width > 0; shown {
			write(text)
		}
	}
	return show, func() {
		if shown {
			write("")
		}
	}
}
