package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"k8s.io/client-go/util/cert"

	"github.com/kubestep/kubestep/catalog"
)

// oldestProbed is the first release whose binaries word their refusals as this program expects.
const oldestProbed = 20

// release is a folder of binaries.
type release struct {
	ctx             context.Context
	folder, scratch string
	version         string
	minor           int
}

func openRelease(ctx context.Context, folder string) (*release, error) {
	folder, err := filepath.Abs(folder)
	if err != nil {
		return nil, err
	}
	r := &release{ctx: ctx, folder: folder}
	output, err := r.run(catalog.APIServer, "--version")
	if err != nil {
		return nil, err
	}
	r.version = strings.TrimPrefix(strings.TrimSpace(output), "Kubernetes v")
	minor, err := catalog.ParseVersion(r.version)
	if r.minor = int(minor); err != nil || r.minor < oldestProbed {
		return nil, fmt.Errorf("kube-apiserver --version gave %q; probe needs 1.%d or later, and `unshare -rn` to work", output, oldestProbed)
	}
	certificate, key, err := cert.GenerateSelfSignedCertKey("localhost", nil, nil)
	if err != nil {
		return nil, err
	}
	if r.scratch, err = os.MkdirTemp("", "probe"); err != nil {
		return nil, err
	}
	return r, errors.Join(os.WriteFile(filepath.Join(r.scratch, "crt"), certificate, 0o600), os.WriteFile(filepath.Join(r.scratch, "key"), key, 0o600))
}

// run returns all that a binary prints. Its arguments must make it exit by itself; its exit code says nothing.
func (r *release) run(component catalog.Component, arguments ...string) (string, error) {
	path := filepath.Join(r.folder, string(component))
	if _, err := os.Stat(path); err != nil {
		return "", fmt.Errorf("%w: the folder must hold the release's server and node binaries", err)
	}
	ctx, cancel := context.WithTimeout(r.ctx, time.Minute)
	defer cancel()
	command := exec.CommandContext(ctx, "unshare", slices.Concat([]string{"-rn", path}, arguments)...)
	command.Dir = r.scratch
	output, err := command.CombinedOutput()
	if _, exited := errors.AsType[*exec.ExitError](err); ctx.Err() != nil || err != nil && !exited {
		return "", fmt.Errorf("running %s: %w", component, errors.Join(ctx.Err(), err))
	}
	// Structured logs escape the quotes in a message.
	return strings.ReplaceAll(string(output), `\"`, `"`), nil
}

// missingFile stops an API server after it has judged its settings, and before it needs etcd.
const missingFile = "no-such-token-file"

func (r *release) startAPIServer(argument string) (string, error) {
	return r.run(catalog.APIServer, "--etcd-servers=http://127.0.0.1:1", "--advertise-address=127.0.0.1", "--external-hostname=localhost",
		"--endpoint-reconciler-type=none", "--service-cluster-ip-range=127.96.0.0/16", "--cert-dir=.", "--tls-cert-file=crt",
		"--tls-private-key-file=key", "--service-account-key-file=key", "--service-account-signing-key-file=key",
		"--service-account-issuer=local", "--token-auth-file="+missingFile, argument)
}
