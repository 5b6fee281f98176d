package cli

import (
	"errors"

	"github.com/kubestep/kubestep/planner/cluster"
	"github.com/kubestep/kubestep/planner/demo"
	"github.com/kubestep/kubestep/planner/source"
)

// live reports whether the settings name a cluster, rather than the demo, a dump or files.
func (s *session) live() bool {
	return !s.config.Demo && s.config.Dump == "" && len(s.config.Files) == 0
}

func (s *session) clusterOptions(context string) cluster.Options {
	return cluster.Options{Kubeconfig: s.config.Kubeconfig, Context: context, Timeout: s.config.Timeout, Version: s.version}
}

// connect prepares to read the one cluster that the settings name.
func (s *session) connect() (*cluster.Client, error) {
	switch len(s.config.Contexts) {
	case 0:
		return cluster.Connect(s.clusterOptions(""))
	case 1:
		return cluster.Connect(s.clusterOptions(s.config.Contexts[0]))
	default:
		return nil, errors.New("only `kubestep check` reads several contexts: name one with --context")
	}
}

// open gives a fresh view of what the settings name. Only a cluster loads credentials.
func (s *session) open(freshness cluster.Freshness) (source.Source, error) {
	switch {
	case s.config.Demo:
		return demo.Source(), nil
	case s.config.Dump != "":
		return source.ReadDump(s.config.Dump)
	case len(s.config.Files) > 0:
		return source.ReadFiles(s.config.Files, s.In)
	}
	client, err := s.connect()
	if err != nil {
		return nil, err
	}
	return client.Source(freshness), nil
}
