package catalog

const releaseNotesID = "release-notes"

// Shortfall is the item that stands for what the catalog does not know of a release, with the reason why it cannot be
// checked. A release that is fully described has none.
func (r Release) Shortfall() (item Item, reason string, ok bool) {
	if !r.Missing && !r.Provisional {
		return Item{}, "", false
	}
	item = Item{
		ID: releaseNotesID, Area: "cluster", Phase: Before, Severity: Blocker, Owner: Workloads,
		Title: "The notes for {{to}} are provisional",
		Why: "The final notes of {{to}} were not read into this catalog, so the release may remove or change more " +
			"than the steps here show. This hop is never called clear.",
		Fix:   "Read the upstream changelog yourself, and use a newer kubestep once one covers {{to}}.",
		Links: []Link{"https://github.com/kubernetes/kubernetes/blob/master/CHANGELOG/CHANGELOG-{{to}}.md"},
	}
	reason = "the notes for " + r.Version.String() + " are provisional"
	if r.Missing {
		item.Title, reason = "The catalog lacks {{to}}", "the catalog lacks "+r.Version.String()
	}
	return item.forHop(r.Version), reason, true
}
