package main

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/kubestep/kubestep/catalog"
	"github.com/kubestep/kubestep/catalog/internal/history"
)

const (
	flagsTable    = "flags.tsv"
	gatesTable    = "gates.tsv"
	pluginsTable  = "plugins.tsv"
	apisTable     = "runtime-config.tsv"
	evidenceTable = "evidence.tsv"
)

var probedTables = []string{flagsTable, gatesTable, pluginsTable, apisTable}

// setting names a row.
type setting struct{ table, component, name string }

type row struct {
	setting
	history history.History
	// rest holds the columns that people write.
	rest []string
}

// answer is the state in which a binary showed a setting to be.
type answer struct {
	setting
	state string
}

type tables struct {
	headers  map[string]string
	rows     []*row
	evidence [][]string
	// known is the newest minor that the tables speak for.
	known int
}

func readTables(folder string) (*tables, error) {
	t := &tables{headers: map[string]string{}}
	for _, name := range append(slices.Clone(probedTables), evidenceTable) {
		content, err := os.ReadFile(filepath.Join(folder, name))
		if err != nil {
			return nil, fmt.Errorf("%w: run from the top of the repository, or pass -data", err)
		}
		lines := strings.Split(strings.TrimRight(strings.ReplaceAll(string(content), "\r", ""), "\n"), "\n")
		t.headers[name] = lines[0]
		for i, line := range lines[1:] {
			if err := t.addLine(name, strings.Split(line, "\t")); err != nil {
				return nil, fmt.Errorf("%s:%d: %w", name, i+2, err)
			}
		}
	}
	return t, nil
}

func (t *tables) addLine(table string, cells []string) error {
	for len(cells) < 3 {
		cells = append(cells, "")
	}
	if table != evidenceTable {
		h, err := history.Parse(cells[2])
		t.rows = append(t.rows, &row{setting{table, cells[0], cells[1]}, h, cells[3:]})
		return err
	}
	minor, err := catalog.ParseVersion(cells[0])
	if t.evidence = append(t.evidence, cells); cells[2] != "notes" {
		t.known = max(t.known, int(minor))
	}
	return err
}

// candidates lists the names worth asking a release about: those that it or the one before may accept, and those of
// which nothing is known yet.
func (t *tables) candidates(table, component string, minor int) []string {
	var names []string
	for _, r := range t.rows {
		before := r.history.At(min(minor-1, t.known))
		if r.table == table && r.component == component &&
			(len(r.history) == 0 || r.history.At(minor).State != history.Refused || before.State != history.Refused || minor <= before.Last) {
			names = append(names, r.name)
		}
	}
	return names
}

// record merges answers into the tables, and describes each change.
func (t *tables) record(minor int, version string, answers []answer) (changes []string) {
	bySetting := map[setting]*row{}
	for _, r := range t.rows {
		bySetting[r.setting] = r
	}
	for _, a := range answers {
		r := cmp.Or(bySetting[a.setting], &row{setting: a.setting})
		observed := r.history.Observe(minor, a.state, t.known)
		if slices.Equal(observed, r.history) {
			continue
		}
		changes = append(changes, fmt.Sprintf("%s: %s: %q is now %q", a.table, strings.TrimSpace(a.component+" "+a.name), r.history, observed))
		if r.history = observed; bySetting[a.setting] == nil {
			bySetting[a.setting], t.rows = r, append(t.rows, r)
		}
	}
	line := []string{catalog.Version(minor).String(), version, "binary"}
	if index := slices.IndexFunc(t.evidence, func(cells []string) bool { return cells[0] == line[0] }); index >= 0 {
		t.evidence[index] = line
	} else {
		t.evidence = append(t.evidence, line)
	}
	return changes
}

func (t *tables) write(folder string) error {
	slices.SortStableFunc(t.rows, func(a, b *row) int { return cmp.Or(cmp.Compare(a.component, b.component), cmp.Compare(a.name, b.name)) })
	lines := map[string][][]string{evidenceTable: t.evidence}
	for _, r := range t.rows {
		lines[r.table] = append(lines[r.table], append([]string{r.component, r.name, r.history.String()}, r.rest...))
	}
	for name, header := range t.headers {
		text := []byte(header + "\n")
		for _, cells := range lines[name] {
			text = append(text, strings.TrimRight(strings.Join(cells, "\t"), "\t")+"\n"...)
		}
		if err := os.WriteFile(filepath.Join(folder, name), text, 0o600); err != nil {
			return err
		}
	}
	return nil
}
