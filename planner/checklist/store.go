package checklist

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/gofrs/flock"
)

const lockPatience = 10 * time.Second

// Load reads a saved checklist. For a file that is not there the error is fs.ErrNotExist.
func Load(path string) (*Checklist, error) {
	content, err := os.ReadFile(path)
	if err != nil {
		return nil, fmt.Errorf("cannot read the checklist: %w", err)
	}
	c, err := decode(content)
	if err != nil {
		return nil, fmt.Errorf("%s %w", path, err)
	}
	return c, nil
}

// Update changes a saved checklist and returns what was saved. It reads the file afresh under a lock, so two programs
// lose none of each other's marks. A file that is not there starts from initial, unless that is nil. When change fails,
// or anything else does, the file is as it was.
func Update(path string, initial *Checklist, change func(*Checklist) error) (*Checklist, error) {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	} else if initial == nil {
		return nil, fmt.Errorf("cannot read the checklist: %w; `kubestep check --checklist FILE` makes one", err)
	}
	unlock, err := lock(path)
	if err != nil {
		return nil, err
	}
	defer unlock()
	removeLeftovers(path)

	c, err := Load(path)
	if errors.Is(err, fs.ErrNotExist) && initial != nil {
		c, err = initial.Clone(), nil
	}
	if err != nil {
		return nil, err
	}
	if err := change(c); err != nil {
		return nil, err
	}
	content, err := encode(c)
	if err == nil {
		err = WriteFile(path, content)
	}
	if err != nil {
		return nil, fmt.Errorf("cannot save the checklist, which is as it was: %w", err)
	}
	return c, nil
}

// lock holds a file beside the checklist, since the checklist itself is replaced on every save.
func lock(path string) (unlock func(), err error) {
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return nil, fmt.Errorf("cannot make the checklist's folder: %w", err)
	}
	ctx, cancel := context.WithTimeout(context.Background(), lockPatience)
	defer cancel()
	file := flock.New(filepath.Join(filepath.Dir(path), "."+filepath.Base(path)+".lock"), flock.SetPermissions(0o666))
	if _, err := file.TryLockContext(ctx, 10*time.Millisecond); errors.Is(err, context.DeadlineExceeded) {
		return nil, fmt.Errorf("another kubestep has held %s for %s: let it finish, then try again", path, lockPatience)
	} else if err != nil {
		return nil, fmt.Errorf("cannot lock the checklist: %w", err)
	}
	return func() { _ = file.Unlock() }, nil // the lock ends with the process in any case
}

// removeLeftovers clears away what a kill during a save left. Under the lock, no other save is under way.
func removeLeftovers(path string) {
	entries, _ := os.ReadDir(filepath.Dir(path)) // the save itself reports a folder that cannot be used
	for _, entry := range entries {
		if rest, ok := strings.CutPrefix(entry.Name(), "."+filepath.Base(path)+"."); ok && strings.TrimLeft(rest, "0123456789") == ".tmp" {
			_ = os.Remove(filepath.Join(filepath.Dir(path), entry.Name()))
		}
	}
}

// WriteFile replaces a file whole or not at all. It keeps the file's mode; a new one is for its owner alone.
func WriteFile(path string, content []byte) error {
	temporary, err := os.CreateTemp(filepath.Dir(path), "."+filepath.Base(path)+".*.tmp")
	if err != nil {
		return err
	}
	defer func() { _ = os.Remove(temporary.Name()) }() // gone already after the rename
	if old, err := os.Stat(path); err == nil {
		_ = temporary.Chmod(old.Mode().Perm()) // not every file system has modes
	}
	_, err = temporary.Write(content)
	if err := errors.Join(err, temporary.Sync(), temporary.Close()); err != nil {
		return err
	}
	if err := os.Rename(temporary.Name(), path); err != nil {
		return err
	}
	// The rename survives a power cut only once the folder is synced, which Windows cannot do.
	if folder, err := os.Open(filepath.Dir(path)); err == nil {
		_ = folder.Sync()
		_ = folder.Close()
	}
	return nil
}
