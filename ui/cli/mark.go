package cli

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/kubestep/kubestep/config"
	"github.com/kubestep/kubestep/planner"
	"github.com/kubestep/kubestep/planner/checklist"
)

type markRequest struct{ note, choice string }

func newMarkCommand(s *session) *cobra.Command {
	var request markRequest
	cmd := &cobra.Command{
		Use:   "mark KEY done|waived|open --checklist FILE",
		Short: "Tick, waive or reopen a step of a saved checklist",
		Example: "  kubestep mark 1.30/etcd-backup done --checklist upgrade.json\n" +
			"  kubestep mark 1.30/drain-budgets waived --note 'scaled down for the window' --checklist upgrade.json\n" +
			"  kubestep mark 1.30/force-detach done --choice disable --checklist upgrade.json",
		Args:              wantArgs(2),
		ValidArgsFunction: completeMark,
		RunE:              s.command(func(_ context.Context, s *session, args []string) error { return request.run(s, args[0], args[1]) }),
	}
	config.AddFlags(cmd.Flags(), "checklist", "user")
	cmd.Flags().StringVar(&request.note, "note", "", "a remark, or the reason for a waiver, as `TEXT`")
	cmd.Flags().StringVar(&request.choice, "choice", "", "the `OPTION` that answers a decision")
	return cmd
}

func (r markRequest) run(s *session, key, word string) error {
	var state planner.State
	switch err := state.UnmarshalText([]byte(strings.ToLower(word))); {
	case err != nil:
		return err
	case s.config.Checklist == "":
		return errNoChecklist
	case state == planner.Waived && strings.TrimSpace(r.note) == "":
		return errors.New("a waiver needs a reason: give it with --note")
	}
	list, err := checklist.Update(s.config.Checklist, nil, func(list *checklist.Checklist) error {
		s.expireBackups(list)
		if r.choice != "" {
			if err := list.Choose(key, r.choice, s.signature()); err != nil {
				return err
			}
		}
		return list.SetState(key, state, r.note, s.signature())
	})
	if err != nil {
		return err
	}
	_, step := list.Find(key)
	if caveat := markCaveat(step); caveat != "" {
		s.say("%s %s", key, caveat)
	}
	return s.print("%s is %s. %s", key, state, list.Readiness())
}

func markCaveat(step *planner.Step) string {
	switch {
	case step.Mark.State == planner.Unmarked:
	case step.Fails():
		return "still fails, and a tick does not change that: fix it and check again, or waive it with a reason"
	case step.Unseen():
		return "could not be checked, so the result stays incomplete"
	case step.Mark.State == planner.Done && len(step.Options) > 0 && step.Mark.Choice == "":
		var ids []string
		for _, option := range step.Options {
			ids = append(ids, option.ID)
		}
		return fmt.Sprintf("is a decision: record the answer with --choice %s, so that it can be verified", strings.Join(ids, "|"))
	}
	return ""
}
