package backup

import (
	"strings"
	"testing"

	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"
)

// Which of these a refused client sees is a race.
func TestACloseWhileDiallingPointsAtTheCertificate(t *testing.T) {
	for _, seen := range []string{"write: connection reset by peer", "write: broken pipe", "error reading server preface: EOF"} {
		closed := status.Error(codes.Unavailable, seen)
		if got := dialError(closed).Error(); !strings.Contains(got, "--cert and --key") {
			t.Errorf("while dialling, %q gives %q", seen, got)
		}
		if got := plainError(closed).Error(); got != seen {
			t.Errorf("during a snapshot, %q gives %q", seen, got)
		}
	}
}
