package cli

import (
	"context"
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"github.com/kubestep/kubestep/config"
	"github.com/kubestep/kubestep/planner"
	"github.com/kubestep/kubestep/planner/checklist"
	"github.com/kubestep/kubestep/planner/export"
)

func newImportCommand(s *session) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "import FILE.md --checklist FILE",
		Short: "Take back the ticks that were made in a markdown export",
		Long: "Take back the ticks that were made in a markdown export; - reads standard input.\n\n" +
			"A tick never overrides a failing check, nor a change that the checklist has had since the export.\n" +
			"Such conflicts are listed, and the other ticks are taken.",
		Example: "  kubestep import ticket.md --checklist upgrade.json --user sam",
		Args:    wantArgs(1),
		RunE:    s.command(func(_ context.Context, s *session, args []string) error { return runImport(s, args[0]) }),
	}
	config.AddFlags(cmd.Flags(), "checklist", "user", "backup-max-age")
	return cmd
}

func runImport(s *session, path string) error {
	if s.config.Checklist == "" {
		return errNoChecklist
	}
	read := os.ReadFile
	if path == "-" {
		read = func(string) ([]byte, error) { return io.ReadAll(s.In) }
	}
	content, err := read(path)
	if err != nil {
		return fmt.Errorf("cannot read the markdown: %w", err)
	}
	var imported export.Imported
	list, err := checklist.Update(s.config.Checklist, nil, func(list *checklist.Checklist) (err error) {
		s.expireBackups(list)
		if imported, err = export.Import(list, content, s.signature()); err != nil {
			return fmt.Errorf("cannot import %s: %w", path, err)
		}
		return nil
	})
	if err != nil {
		return err
	}
	var lines strings.Builder
	for _, group := range []struct {
		word    string
		entries []string
	}{{"done", imported.Done}, {"reopened", imported.Reopened}, {"conflict", imported.Conflicts}} {
		for _, entry := range group.entries {
			fmt.Fprintf(&lines, "%-9s %s\n", group.word, entry)
		}
	}
	return s.print("%s%s taken, %s. %s", lines.String(), planner.Count(len(imported.Done)+len(imported.Reopened), "change"),
		planner.Count(len(imported.Conflicts), "conflict"), list.Readiness())
}
