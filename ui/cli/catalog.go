package cli

import (
	"cmp"
	"context"
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/kubestep/kubestep/catalog"
	"github.com/kubestep/kubestep/planner"
	"github.com/kubestep/kubestep/planner/check"
)

func newCatalogCommand(s *session) *cobra.Command {
	group := &cobra.Command{Use: "catalog", Short: "Work with your own catalog files", RunE: needsSubcommand}
	group.AddCommand(&cobra.Command{
		Use:   "lint DIR",
		Short: "Report the errors in catalog files, by file and line",
		Args:  wantArgs(1),
		RunE:  s.command(runLint),
	})
	return group
}

func runLint(_ context.Context, s *session, args []string) error {
	items, problems := addCatalog(&catalog.Catalog{}, args[0])
	for _, problem := range problems {
		if err := s.print("%s", problem); err != nil {
			return err
		}
	}
	if len(problems) > 0 {
		return fmt.Errorf("%s in %s", planner.Count(len(problems), "problem"), args[0])
	}
	return s.print("%s, no problems", planner.Count(items, "item"))
}

func addCatalog(c *catalog.Catalog, dir string) (items int, problems []catalog.Problem) {
	added, problems := c.AddDir(dir)
	for i := range added {
		problems = append(problems, check.Lint(&added[i])...)
	}
	slices.SortStableFunc(problems, func(a, b catalog.Problem) int {
		return cmp.Or(cmp.Compare(a.File, b.File), cmp.Compare(a.Line, b.Line))
	})
	return len(added), problems
}

// loadCatalog joins the built-in catalog with what the settings add.
func (s *session) loadCatalog() error {
	s.catalog = &catalog.Catalog{}
	for _, path := range s.config.ReleaseNotes {
		release := s.releaseOfNotes(path)
		if _, newest := s.catalog.Range(); len(s.config.ReleaseNotes) == 1 && release <= newest && s.config.To > newest {
			s.say("%s is named for %s, which kubestep knows: reading it as the notes of %s", path, release, s.config.To)
			release = s.config.To
		}
		if err := s.catalog.AddReleaseNotes(path, release); err != nil {
			return err
		}
	}
	for _, dir := range s.config.Catalogs {
		if _, problems := addCatalog(s.catalog, dir); len(problems) > 0 {
			lines := make([]string, len(problems))
			for i, problem := range problems {
				lines[i] = "\n  " + problem.String()
			}
			return fmt.Errorf("the catalog in %s has %s:%s", dir, planner.Count(len(problems), "problem"), strings.Join(lines, ""))
		}
	}
	return nil
}

var releaseInNamePattern = regexp.MustCompile(`(?:^|[^\d.])(1\.\d\d)(?:\D|$)`)

// releaseOfNotes says which release a file of notes describes, since upstream's JSON does not: the one in its name or
// upstream's folder, else the target, else the first that the catalog lacks.
func (s *session) releaseOfNotes(path string) catalog.Version {
	for _, part := range slices.Backward(strings.Split(filepath.ToSlash(path), "/")) {
		match := releaseInNamePattern.FindStringSubmatch(part)
		if match != nil && (part == filepath.Base(path) || strings.HasPrefix(part, "release-")) {
			if v, err := catalog.ParseVersion(match[1]); err == nil {
				return v
			}
		}
	}
	_, newest := s.catalog.Range()
	return cmp.Or(s.config.To, newest+1)
}
