package backup

import (
	"cmp"
	"context"
	"crypto/tls"
	"crypto/x509"
	"errors"
	"fmt"
	"os"
	"regexp"
	"strings"
	"time"

	"go.etcd.io/etcd/api/v3/etcdserverpb"
	clientv3 "go.etcd.io/etcd/client/v3"
	"go.uber.org/zap"
	"google.golang.org/grpc"
	"google.golang.org/grpc/status"
)

// connection is to one member: a snapshot is one member's own, so the client must not balance.
type connection struct {
	endpoint string
	client   *clientv3.Client
	status   *etcdserverpb.StatusResponse
}

// connect prefers a member that has a leader, and settles for one without: that is when a snapshot is needed most.
func connect(ctx context.Context, options EtcdOptions) (*connection, error) {
	security, err := options.tls()
	if err != nil {
		return nil, fmt.Errorf("%w: %w", ErrUnreachable, err)
	}
	var best *connection
	var failures []string
	for _, endpoint := range options.Endpoints {
		member, err := dial(ctx, strings.TrimSpace(endpoint), security, options)
		if err != nil {
			failures = append(failures, fmt.Sprintf("%s: %v", withoutPassword(endpoint), err))
			continue
		}
		if best != nil {
			_ = best.client.Close()
		}
		if best = member; best.status.GetLeader() != 0 {
			break
		}
	}
	if best == nil {
		return nil, cmp.Or(ctx.Err(), fmt.Errorf("%w at %s", ErrUnreachable, cmp.Or(strings.Join(failures, "; nor at "), "no endpoint")))
	}
	return best, nil
}

func dial(ctx context.Context, endpoint string, security *tls.Config, options EtcdOptions) (*connection, error) {
	if endpoint == "" || endpoint != withoutPassword(endpoint) {
		return nil, errors.New("an endpoint is an address such as https://HOST:2379; a user goes in --user")
	}
	patience := cmp.Or(options.DialTimeout, 5*time.Second)
	client, err := clientv3.New(clientv3.Config{
		Endpoints: []string{endpoint}, TLS: security, Username: options.User, Password: options.Password,
		Context: ctx, DialTimeout: patience, Logger: zap.NewNop(),
	})
	if err != nil {
		return nil, dialError(err)
	}
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	// The client's own Status waits out its deadline and then reports only that. This call fails at once, with the cause.
	answer, err := etcdserverpb.NewMaintenanceClient(client.ActiveConnection()).Status(ctx, &etcdserverpb.StatusRequest{}, grpc.WaitForReady(false))
	if err != nil {
		_ = client.Close()
		return nil, dialError(err)
	}
	return &connection{endpoint, client, answer}, nil
}

var credentialsPattern = regexp.MustCompile(`[^/]*@`)

func withoutPassword(endpoint string) string {
	return credentialsPattern.ReplaceAllString(endpoint, "")
}

// causes put the usual failures of a connection in an operator's words.
var causes = []struct{ symptom, advice string }{
	{"connection refused", "the connection was refused; check --endpoints, and that etcd runs"},
	{"deadline exceeded", "it did not answer in time"},
	{"unknown authority", "its certificate is signed by an unknown authority; give etcd's own with --cacert"},
	{"first record does not look like", "it does not speak TLS; use http:// in --endpoints"},
	{"remote error: tls", "it refused the client certificate; give one that etcd's authority signed with --cert and --key"},
	{"user name is empty", "it wants a user; give --user"},
}

// closedPattern matches a close as the client sees it. A refused certificate is one when the close overtakes the TLS alert.
var closedPattern = regexp.MustCompile(`server preface|broken pipe|connection reset|closed network connection|EOF`)

// dialError is for a connection that never worked. Once it has, a close says nothing about its settings.
func dialError(err error) error {
	if err = plainError(err); closedPattern.MatchString(err.Error()) {
		return errors.New("it closed the connection; check http:// or https:// in --endpoints, and --cert and --key")
	}
	return err
}

func plainError(err error) error {
	answer, remote := status.FromError(err)
	if !remote && !errors.Is(err, context.DeadlineExceeded) {
		return err
	}
	for _, cause := range causes {
		if strings.Contains(answer.Message(), cause.symptom) {
			return errors.New(cause.advice)
		}
	}
	return errors.New(answer.Message())
}

// tls is nil when nothing asks for it, so that an endpoint without a scheme is plain, as it is for etcdctl.
func (o EtcdOptions) tls() (*tls.Config, error) {
	if o.CACert+o.Cert+o.Key == "" && !o.SkipVerify {
		return nil, nil
	}
	config := &tls.Config{MinVersion: tls.VersionTLS12, InsecureSkipVerify: o.SkipVerify}
	if o.CACert != "" {
		authority, err := os.ReadFile(o.CACert)
		if err != nil {
			return nil, fmt.Errorf("cannot read --cacert: %w", err)
		}
		if config.RootCAs = x509.NewCertPool(); !config.RootCAs.AppendCertsFromPEM(authority) {
			return nil, fmt.Errorf("--cacert %s holds no PEM certificate", o.CACert)
		}
	}
	switch {
	case (o.Cert == "") != (o.Key == ""):
		return nil, errors.New("--cert and --key go together")
	case o.Cert != "":
		pair, err := tls.LoadX509KeyPair(o.Cert, o.Key)
		if err != nil {
			return nil, fmt.Errorf("cannot use --cert and --key: %w", err)
		}
		config.Certificates = []tls.Certificate{pair}
	}
	return config, nil
}
