package planner

import (
	"fmt"
	"time"
)

// BackupStep is the id of the step that a snapshot of etcd completes.
const BackupStep = "etcd-backup"

// EtcdAccess is how to reach etcd, in etcdctl's terms.
type EtcdAccess struct {
	Endpoints         []string
	CACert, Cert, Key string
}

// Backup is a snapshot of etcd that kubestep verified.
type Backup struct {
	Path string `json:"path"`
	// Host is the machine that holds the file.
	Host     string    `json:"host,omitempty"`
	Size     int64     `json:"size"`
	SHA256   string    `json:"sha256"`
	Revision int64     `json:"revision"`
	Keys     int       `json:"keys"`
	TakenAt  time.Time `json:"takenAt"`
	// EtcdVersion is empty when the file does not tell.
	EtcdVersion string `json:"etcdVersion,omitempty"`
	// Restore holds the commands for that version of etcd.
	Restore []Command `json:"restore,omitempty"`
}

// Summary says in one line what the snapshot holds.
func (b *Backup) Summary() string {
	return fmt.Sprintf("%s, %s at revision %d, taken %s", Bytes(b.Size), Count(b.Keys, "key"), b.Revision, Moment(b.TakenAt))
}

func (b *Backup) finding() Finding {
	f := Finding{Kind: "Snapshot", Name: b.Path, Detail: b.Summary(), Evidence: "sha256 " + b.SHA256}
	if b.Host != "" {
		f.Detail += ", kept on " + b.Host
	}
	for _, command := range b.Restore {
		f.Commands = append(f.Commands, command.Run)
	}
	if len(b.Restore) > 0 {
		f.Fix = b.Restore[0].Note
	}
	return f
}

// Bytes writes a size as in "2.1 MiB".
func Bytes(n int64) string {
	size, units := float64(n)/1024, []string{"KiB", "MiB", "GiB"}
	for size >= 1024 && len(units) > 1 {
		size, units = size/1024, units[1:]
	}
	return fmt.Sprintf("%.1f %s", size, units[0])
}

// Moment writes a time so that it means the same to every reader.
func Moment(t time.Time) string { return t.UTC().Format("2006-01-02 15:04 UTC") }
