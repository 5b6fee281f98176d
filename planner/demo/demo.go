// Package demo is a made-up cluster that is built into the program. The real checks read it like any other source.
package demo

import (
	"bytes"
	"embed"
	"errors"
	"fmt"
	"io"
	"io/fs"

	"go.yaml.in/yaml/v3"

	"github.com/kubestep/kubestep/catalog"
	"github.com/kubestep/kubestep/planner"
	"github.com/kubestep/kubestep/planner/source"
)

// Target is the version that the demo is going to.
const Target catalog.Version = 31

//go:embed cluster
var files embed.FS

// Source gives the demo cluster.
func Source() source.Source {
	cluster := &source.Memory{
		Cluster: planner.Cluster{Origin: planner.Demo, Name: "demo", UID: "demo", GitVersion: "v1.29.8", Version: 29},
		Texts:   map[string]string{"/metrics": string(must(files.ReadFile("cluster/metrics.txt"))), "/readyz": "ok", source.Certificates: ""},
	}
	for _, name := range must(fs.Glob(files, "cluster/*.yaml")) {
		for decoder := yaml.NewDecoder(bytes.NewReader(must(files.ReadFile(name)))); ; {
			var document yaml.Node
			err := decoder.Decode(&document)
			if errors.Is(err, io.EOF) {
				break
			}
			for _, fields := range expand(must(&document, err)) {
				cluster.Objects = append(cluster.Objects, source.NewObject(fields))
			}
		}
	}
	return cluster
}

// must is for the embedded files, which the tests read.
func must[T any](value T, err error) T {
	if err != nil {
		panic(fmt.Sprintf("embedded demo: %v", err))
	}
	return value
}
