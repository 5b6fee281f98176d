package source

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"

	"golang.org/x/sync/errgroup"

	"github.com/kubestep/kubestep/planner"
)

// FileReports is the query for what ReadFiles did. It gives one object of kind FileCount, with the numbers files,
// objects and skipped, and one of kind FileFault for each part that could not be read, with its File, its Line and a
// problem. The fault's field `header` holds the apiVersion, kind, namespace and name that could be recovered.
var FileReports = Query{Resource: Resource{Group: "kubestep", Name: "filereports"}}

const (
	stdinPath   = "-"
	stdinName   = "stdin"
	maxFileSize = 64 << 20
	// maxFlagsFileSize tells the kubelet's defaults file from its binary, which has the same name.
	maxFlagsFileSize = 1 << 20
)

var (
	manifestName  = regexp.MustCompile(`(?i)\.(ya?ml|json|jsonl|ndjson)(\.(tmpl|tpl|gotmpl|j2))?$`)
	flagsFileName = regexp.MustCompile(`(^kubelet(\.env)?|kubeadm-flags\.env)$`)
)

type files struct {
	Memory
	reports []*Object
}

// ReadFiles reads manifests from files, from folders and all below them, and from stdin for the path "-". It fails
// only when a path that it was given cannot be opened. Any other fault is among the FileReports.
func ReadFiles(paths []string, stdin io.Reader) (Source, error) {
	finder := fileFinder{seen: map[string]bool{}}
	for _, path := range paths {
		if err := finder.add(path); err != nil {
			return nil, fmt.Errorf("cannot read %s: %w; give -f a file, a folder, or - for standard input", path, withoutPath(err))
		}
	}
	var group errgroup.Group
	group.SetLimit(runtime.GOMAXPROCS(0))
	for _, file := range finder.found {
		group.Go(func() (err error) {
			// A panic on this goroutine would leave the UI's terminal in raw mode.
			defer func() {
				if fault := recover(); fault != nil {
					err = fmt.Errorf("reading %s failed: %v", file.name, fault)
				}
			}()
			return file.load(stdin)
		})
	}
	if err := group.Wait(); err != nil {
		return nil, err
	}
	return gather(paths, finder.found), nil
}

func gather(paths []string, read []*manifestFile) *files {
	names := slices.Clone(paths)
	if i := slices.Index(names, stdinPath); i >= 0 {
		names[i] = stdinName
	}
	f := &files{Memory: Memory{Cluster: planner.Cluster{Origin: planner.Files, Name: planner.Some(names, 3)}}}
	skipped := 0
	for _, file := range read {
		f.Objects, f.reports = append(f.Objects, file.objects...), append(f.reports, file.faults...)
		skipped += file.skipped
	}
	f.reports = append(f.reports, NewObject(Fields{
		"apiVersion": "kubestep/v1", "kind": "FileCount", "files": int64(len(read)), "objects": int64(len(f.Objects)), "skipped": int64(skipped),
	}))
	f.fixedIndex = f.index()
	return f
}

func (f *files) List(ctx context.Context, query Query, visit func(*Object)) error {
	if query.Resource != FileReports.Resource {
		return f.Memory.List(ctx, query, visit)
	}
	for _, report := range f.reports {
		visit(report)
	}
	return ctx.Err()
}

// fileFinder follows links, and takes each file and folder once however it is reached.
type fileFinder struct {
	found []*manifestFile
	seen  map[string]bool
}

func (f *fileFinder) add(path string) error {
	info, err := os.Stat(path)
	switch {
	case path == stdinPath:
		if !f.seen[path] {
			f.seen[path], f.found = true, append(f.found, &manifestFile{name: stdinName, named: true, piped: true})
		}
	case err != nil:
		return err
	case !f.first(path):
	case info.IsDir():
		return f.walk(path)
	default:
		f.found = append(f.found, &manifestFile{name: path, named: true})
	}
	return nil
}

func (f *fileFinder) first(path string) bool {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	if absolute, err := filepath.Abs(path); err == nil {
		path = absolute
	}
	seen := f.seen[path]
	f.seen[path] = true
	return !seen
}

func (f *fileFinder) walk(folder string) error {
	entries, err := os.ReadDir(folder)
	for _, entry := range entries {
		path := filepath.Join(folder, entry.Name())
		info, err := os.Stat(path)
		switch {
		case err == nil && info.IsDir():
			if entry.Name() != ".git" && f.first(path) {
				f.walkBelow(path)
			}
		case err == nil && !info.Mode().IsRegular():
		case manifestName.MatchString(path), err == nil && flagsFileName.MatchString(entry.Name()) && info.Size() <= maxFlagsFileSize:
			if f.first(path) {
				f.found = append(f.found, &manifestFile{name: path})
			}
		}
	}
	return err
}

func (f *fileFinder) walkBelow(folder string) {
	if err := f.walk(folder); err != nil {
		f.found = append(f.found, &manifestFile{name: folder, unopened: err})
	}
}

func (m *manifestFile) load(stdin io.Reader) error {
	content, err := m.content(stdin)
	switch {
	case err != nil && m.named:
		return fmt.Errorf("cannot read %s: %w", m.name, withoutPath(err))
	case err != nil:
		m.fault(0, "cannot be read: "+withoutPath(err).Error(), header{})
	case len(content) > maxFileSize:
		m.fault(0, fmt.Sprintf("is over the limit of %d MiB; split it", maxFileSize>>20), header{})
	default:
		m.parse(content)
	}
	return nil
}

func (m *manifestFile) content(from io.Reader) ([]byte, error) {
	switch {
	case m.unopened != nil:
		return nil, m.unopened
	case !m.piped:
		file, err := os.Open(m.name)
		if err != nil {
			return nil, err
		}
		defer func() { _ = file.Close() }() // it was only read
		from = file
	case from == nil:
		from = strings.NewReader("")
	}
	return io.ReadAll(io.LimitReader(from, maxFileSize+1))
}

func withoutPath(err error) error {
	if onPath, ok := errors.AsType[*fs.PathError](err); ok {
		return onPath.Err
	}
	return err
}
