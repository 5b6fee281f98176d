package cli

import (
	"context"
	"errors"
)

func runInteractive(context.Context, *session, []string) error {
	return errors.New("there is no terminal: use `kubestep check`")
}
