package catalog

var apiFacts = map[string]func(Version) string{}
