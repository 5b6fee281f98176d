// Package backup saves what an upgrade may need back: a snapshot of etcd, and webhook registrations.
package backup

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
)

// draft is a file that only its owner can read, and that has no name of its own until it is whole.
type draft struct {
	*os.File
	path string
}

func newDraft(path string) (*draft, error) {
	if _, err := os.Lstat(path); err == nil {
		return nil, existsError(path)
	}
	file, err := os.CreateTemp(filepath.Dir(path), "."+filepath.Base(path)+".*.part")
	if err != nil {
		return nil, fmt.Errorf("cannot write in %s: %w; name a file in a folder that you may write to", filepath.Dir(path), errors.Unwrap(err))
	}
	return &draft{file, path}, nil
}

func existsError(path string) error {
	return fmt.Errorf("%s: %w, and a backup never replaces one; name another with --file", path, fs.ErrExist)
}

// discard is safe after publish.
func (d *draft) discard() {
	_ = d.Close()
	_ = os.Remove(d.Name())
}

// publish gives the draft its name. A link fails when the name was taken meanwhile, where a rename would replace the file.
func (d *draft) publish() error {
	if err := errors.Join(d.Sync(), d.Close()); err != nil {
		return fmt.Errorf("cannot write %s: %w", d.path, err)
	}
	err := os.Link(d.Name(), d.path)
	if err != nil && !errors.Is(err, fs.ErrExist) {
		err = d.claimAndRename()
	}
	switch {
	case errors.Is(err, fs.ErrExist):
		return existsError(d.path)
	case err != nil:
		return fmt.Errorf("cannot write %s: %w", d.path, err)
	}
	// The name survives a power cut only once the folder is synced, which Windows cannot do.
	if folder, err := os.Open(filepath.Dir(d.path)); err == nil {
		_ = folder.Sync()
		_ = folder.Close()
	}
	return nil
}

// claimAndRename is for file systems without links, as on many removable disks.
func (d *draft) claimAndRename() error {
	claim, err := os.OpenFile(d.path, os.O_CREATE|os.O_EXCL|os.O_WRONLY, 0o600)
	if err != nil {
		return err
	}
	if err = errors.Join(claim.Close(), os.Rename(d.Name(), d.path)); err != nil {
		_ = os.Remove(d.path)
	}
	return err
}
