package catalog

import (
	"fmt"
	"slices"
	"strings"
)

var apiFacts = map[string]func(Version) string{
	"removed-apis":    removedAPIsText,
	"deprecated-apis": deprecatedAPIsText,
}

func removedAPIsText(to Version) string {
	text := fmt.Sprintf("%s has no API removals.", to)
	if list := apiList(to, func(a API) bool { return a.Removed == to }); list != "" {
		text = fmt.Sprintf("%s no longer serves:\n\n%s", to, list)
	}
	if list := apiList(to, func(a API) bool { return a.Planned == to }); list != "" {
		text = fmt.Sprintf("These removals were planned for %s, and are not confirmed:\n\n%s", to, list)
	}
	return text
}

func deprecatedAPIsText(to Version) string {
	if list := apiList(to, func(a API) bool { return a.Deprecated == to && a.Removed != to }); list != "" {
		return fmt.Sprintf("%s deprecates:\n\n%s", to, list)
	}
	return fmt.Sprintf("%s deprecates no API version.", to)
}

// apiList has one entry for the kinds of an API version that share a fate.
func apiList(to Version, wanted func(API) bool) string {
	type entry struct{ apiVersion, fate string }
	var entries []entry
	kinds := map[entry][]string{}
	for _, api := range apiTable().all {
		if !wanted(api) {
			continue
		}
		e := entry{api.APIVersion(), api.fate(to)}
		if kinds[e] = append(kinds[e], api.Kind); !slices.Contains(entries, e) {
			entries = append(entries, e)
		}
	}
	lines := make([]string, len(entries))
	for i, e := range entries {
		lines[i] = fmt.Sprintf("- `%s` %s: %s", e.apiVersion, strings.Join(kinds[e], ", "), e.fate)
	}
	return strings.Join(lines, "\n")
}

func (a API) fate(to Version) string {
	running, end := to-1, ""
	switch {
	case a.Removed > to:
		running, end = to, fmt.Sprintf("removed in %s; ", a.Removed)
	case a.Planned > to:
		running, end = to, fmt.Sprintf("removal planned for %s; ", a.Planned)
	}
	successor, ok := a.Successor(running)
	if !ok {
		return end + "no replacement."
	}
	return fmt.Sprintf("%suse `%s`, served from %s.", end, successor.APIVersion(), successor.Introduced)
}
