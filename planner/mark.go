package planner

import (
	"time"

	"github.com/kubestep/kubestep/catalog"
)

// State is the operator's word on a step.
type State int

// The states.
const (
	Unmarked State = iota
	Done
	Waived
)

var stateNames = []string{"open", "done", "waived"}

func (s State) String() string { return stateNames[s] }

// MarshalText writes the state's name.
func (s State) MarshalText() ([]byte, error) { return []byte(s.String()), nil }

// UnmarshalText reads a state's name.
func (s *State) UnmarshalText(text []byte) error { return parseName(s, "mark", stateNames, text) }

// Mark is all that the operator said of a step.
type Mark struct {
	State State     `json:"state"`
	By    string    `json:"by,omitempty"`
	At    time.Time `json:"at,omitzero"`
	// On is the cluster's version when the state was set, as far as the checklist knew.
	On catalog.Version `json:"on,omitempty"`
	// Turns counts the changes of state, by which an import tells that its file is out of date.
	Turns int `json:"turns,omitempty"`
	// Note is a remark, or the reason for a waiver.
	Note string `json:"note,omitempty"`
	// Choice is the id of a decision's chosen option.
	Choice string `json:"choice,omitempty"`
	// Covers holds the IDs of the findings that a waiver was given for.
	Covers []string `json:"covers,omitempty"`
	// Reopened says why kubestep took a tick or a waiver back.
	Reopened string `json:"reopened,omitempty"`
	// Backup is the snapshot that completed the step.
	Backup *Backup `json:"backup,omitempty"`
}

// Touched reports whether the mark holds anything worth keeping.
func (m Mark) Touched() bool {
	return m.State != Unmarked || m.Note != "" || m.Choice != "" || m.Reopened != "" || m.Backup != nil
}
