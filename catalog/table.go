package catalog

import (
	"embed"
	"fmt"
	"strings"
)

//go:embed data
var data embed.FS

// row is one line of a tab-separated table, by column name.
type row map[string]string

// version reads a cell of an embedded table; an empty cell is no version.
func (r row) version(column string) Version {
	var v Version
	if err := v.UnmarshalText([]byte(r[column])); err != nil {
		panic(fmt.Sprintf("embedded table, column %s: %v", column, err))
	}
	return v
}

// readTable reads an embedded table. Tests load every one, so a fault here cannot ship.
func readTable(name string) []row {
	content, err := data.ReadFile("data/" + name)
	if err != nil {
		panic(err)
	}
	lines := strings.Split(strings.TrimRight(string(content), "\r\n"), "\n")
	columns := strings.Split(strings.TrimRight(lines[0], "\r"), "\t")
	rows := make([]row, 0, len(lines)-1)
	for _, line := range lines[1:] {
		cells := row{}
		for i, cell := range strings.SplitN(strings.TrimRight(line, "\r"), "\t", len(columns)) {
			cells[columns[i]] = cell
		}
		rows = append(rows, cells)
	}
	return rows
}
