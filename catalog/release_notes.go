package catalog

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// upstreamNote is one entry of the JSON that Kubernetes' release-notes tool writes.
type upstreamNote struct {
	Text           string   `json:"text"`
	PullRequest    int      `json:"pr_number"`
	Kinds          []string `json:"kinds"`
	SIGs           []string `json:"sigs"`
	ActionRequired bool     `json:"action_required"`
	DoNotPublish   bool     `json:"do_not_publish"`
}

var (
	actionRequiredPattern = regexp.MustCompile(`(?i)^\W*action required\W*`)
	sentenceEndPattern    = regexp.MustCompile(`[.!?:]\s`)
	areaOfSIG             = map[string]Area{
		"api-machinery": "api", "apps": "apps", "auth": "auth", "cli": "cli", "etcd": "etcd", "instrumentation": "metrics",
		"network": "network", "node": "node", "scheduling": "scheduling", "storage": "storage",
	}
)

// AddReleaseNotes turns the action-required and deprecation notes in upstream's JSON into manual steps of release v.
// A release that is known only from them is provisional, since no table says what it refuses.
func (c *Catalog) AddReleaseNotes(path string, v Version) error {
	notes, err := readUpstreamNotes(path)
	if err != nil {
		return err
	}
	known := c.Release(v)
	added := file{Release: releaseName{version: v}, describesRelease: true, Provisional: known.Missing}
	for _, note := range notes {
		item := note.item(path)
		cited := slices.ContainsFunc(known.Items, func(other Item) bool { return slices.Contains(other.Links, item.Links[0]) })
		if !cited && !note.DoNotPublish && (item.Severity == Blocker || slices.Contains(note.Kinds, "deprecation")) {
			added.Items = append(added.Items, item)
		}
	}
	c.added = append(c.added, added)
	return nil
}

func readUpstreamNotes(path string) ([]upstreamNote, error) {
	content, err := os.ReadFile(path)
	if err != nil {
		return nil, fmt.Errorf("cannot read the release notes: %w", err)
	}
	var byNumber map[string]upstreamNote
	if content, _, err = transform.Bytes(unicode.BOMOverride(transform.Nop), content); err == nil {
		err = json.Unmarshal(content, &byNumber)
	}
	var notes []upstreamNote
	for _, number := range slices.Sorted(maps.Keys(byNumber)) {
		note := byNumber[number]
		key, _ := strconv.Atoi(number) // zero for a key that is no number
		if note.PullRequest = cmp.Or(note.PullRequest, key); note.PullRequest > 0 && note.Text != "" {
			notes = append(notes, note)
		}
	}
	if err != nil || len(notes) == 0 {
		return nil, fmt.Errorf("%s holds no release notes (%w): it must be the JSON of kubernetes/sig-release, notes by pull request number",
			path, cmp.Or(err, errNoNotes))
	}
	return notes, nil
}

var errNoNotes = errors.New("no entry has a text")

func (n upstreamNote) item(path string) Item {
	text := strings.TrimSpace(n.Text)
	number := strconv.Itoa(n.PullRequest)
	item := Item{
		ID: "upstream-" + number, Area: "cluster", Phase: Before, Severity: Warning, Owner: Workloads,
		Title: headline(actionRequiredPattern.ReplaceAllString(text, "")), Why: text, Links: []Link{Link(number)}, File: path,
		Fix: "This is upstream's own note, and nothing checks it. Read the pull request, and decide whether it concerns this cluster.",
	}
	if n.ActionRequired || actionRequiredPattern.MatchString(text) {
		item.Severity = Blocker
	}
	for _, sig := range slices.Backward(n.SIGs) {
		item.Area = cmp.Or(areaOfSIG[sig], item.Area)
	}
	return item
}

// headline is the start of a text's first sentence.
func headline(text string) string {
	const most = 80
	text = strings.Join(strings.Fields(text), " ")
	for _, end := range sentenceEndPattern.FindAllStringIndex(text, -1) {
		// "kubeadm: " and "e.g. " end no sentence.
		if end[0] > 25 {
			text = text[:end[0]]
			break
		}
	}
	if letters := []rune(text); len(letters) > most {
		return strings.TrimSpace(string(letters[:most-1])) + "…"
	}
	return strings.TrimSuffix(text, ".")
}
