package catalog

var startFacts = map[string]func(Version) string{}
