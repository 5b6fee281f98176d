package cli

import (
	"context"
	"fmt"
	"io"
	"os"
	"time"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"github.com/kubestep/kubestep/catalog"
	"github.com/kubestep/kubestep/config"
	"github.com/kubestep/kubestep/planner"
	"github.com/kubestep/kubestep/planner/checklist"
)

// session is one run of the program.
type session struct {
	Streams
	version string
	config  config.Config
	// morePaths are the arguments that follow -f.
	morePaths []string
	// catalog is nil until loadCatalog.
	catalog *catalog.Catalog
}

// command loads the settings before it runs a command.
func (s *session) command(run func(ctx context.Context, s *session, args []string) error) func(*cobra.Command, []string) error {
	return func(cmd *cobra.Command, args []string) (err error) {
		if s.config, err = config.Load(cmd.Flags()); err != nil {
			return err
		}
		s.config.Files = append(s.config.Files, s.morePaths...)
		for _, warning := range s.config.Warnings {
			s.say("%s", warning)
		}
		return run(cmd.Context(), s, args)
	}
}

// say writes a line to standard error.
func (s *session) say(format string, args ...any) {
	_, _ = fmt.Fprintln(s.Err, "kubestep: "+planner.Plain(fmt.Sprintf(format, args...))) // nowhere is left to report this
}

// print writes a line of a report.
func (s *session) print(format string, args ...any) error {
	if _, err := fmt.Fprintln(s.Out, planner.Plain(fmt.Sprintf(format, args...))); err != nil {
		return fmt.Errorf("cannot write the report: %w", err)
	}
	return nil
}

func (s *session) signature() checklist.Signature {
	return checklist.Signature{By: s.config.User, At: time.Now()}
}

// terminalWidth is zero for a stream that is no capable terminal.
func terminalWidth(stream io.Writer) int {
	file, ok := stream.(*os.File)
	if !ok || os.Getenv("TERM") == "dumb" {
		return 0
	}
	width, _, err := term.GetSize(int(file.Fd()))
	if err != nil {
		return 0
	}
	return width
}
