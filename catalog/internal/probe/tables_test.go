package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

const builtinTables = "../../data/start"

func TestRecordingChangesOnlyWhatWasAnswered(t *testing.T) {
	tables, err := readTables(builtinTables)
	if err != nil {
		t.Fatal(err)
	}
	changes := tables.record(34, "1.34.3", []answer{
		{setting{flagsTable, "kubelet", "config"}, "yes"}, {setting{flagsTable, "kubelet", "never-was"}, "no"},
		{setting{pluginsTable, "kube-apiserver", "Newcomer"}, "yes"},
	})
	folder := t.TempDir()
	if err := tables.write(folder); err != nil || len(changes) != 1 {
		t.Fatalf("%v, changes %v", err, changes)
	}
	for name := range tables.headers {
		before, _ := os.ReadFile(filepath.Join(builtinTables, name))
		after, _ := os.ReadFile(filepath.Join(folder, name))
		rest := strings.Replace(string(after), "kube-apiserver\tNewcomer\t1.34:yes 1.35:no\n", "", 1)
		if rest != string(before) || (len(rest) < len(after)) != (name == pluginsTable) {
			t.Errorf("%s was not written as it should be", name)
		}
	}
}
