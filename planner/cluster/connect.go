// Package cluster reads a live cluster. It is the only user of client-go's transport, and sends nothing but GET.
package cluster

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"net"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/go-logr/logr"
	_ "k8s.io/client-go/plugin/pkg/client/auth/oidc" // kubeconfigs with `auth-provider: oidc`
	"k8s.io/client-go/rest"
	"k8s.io/client-go/tools/clientcmd"
	"k8s.io/klog/v2"

	"github.com/kubestep/kubestep/planner"
)

// Options say which cluster to read. The zero value follows kubectl's rules, and a pod's service account after them.
type Options struct {
	Kubeconfig, Context string
	// Timeout is how long the server may stay silent; the default is 30 seconds.
	Timeout time.Duration
	// Version is kubestep's own, for the user agent.
	Version string
}

// Client is the way to one cluster.
type Client struct {
	name    string
	base    *url.URL
	config  *rest.Config
	http    *http.Client
	timeout time.Duration
}

// client-go logs through klog, which would draw over the screen.
var silenceLogs = sync.OnceFunc(func() { klog.SetLogger(logr.Discard()) })

func loader(options Options) clientcmd.ClientConfig {
	silenceLogs()
	rules := clientcmd.NewDefaultClientConfigLoadingRules()
	rules.ExplicitPath, rules.MigrationRules = options.Kubeconfig, nil
	return clientcmd.NewNonInteractiveDeferredLoadingClientConfig(rules, &clientcmd.ConfigOverrides{CurrentContext: options.Context})
}

// Contexts lists the kubeconfig's contexts, sorted, and names the one that Connect would use.
func Contexts(options Options) (names []string, current string, err error) {
	raw, err := loader(options).RawConfig()
	if err != nil {
		return nil, "", fmt.Errorf("cannot read the kubeconfig: %w; check --kubeconfig and $KUBECONFIG", err)
	}
	return slices.Sorted(maps.Keys(raw.Contexts)), cmp.Or(options.Context, raw.CurrentContext), nil
}

// Connect reads the kubeconfig. It sends nothing, and runs no credential plugin.
func Connect(options Options) (*Client, error) {
	names, current, err := Contexts(options)
	if err != nil {
		return nil, err
	}
	if current != "" && !slices.Contains(names, current) {
		return nil, fmt.Errorf("the kubeconfig has no context %q: choose one with --context (there are: %s)", current, cmp.Or(planner.Some(names, 10), "none"))
	}
	config, err := loader(options).ClientConfig()
	switch {
	case clientcmd.IsEmptyConfig(err) && len(names) > 0:
		return nil, fmt.Errorf("the kubeconfig has no current context: choose one with --context (there are: %s)", planner.Some(names, 10))
	case clientcmd.IsEmptyConfig(err):
		return nil, errors.New("no kubeconfig was found: name one with --kubeconfig or $KUBECONFIG, or try --demo")
	case err != nil:
		return nil, fmt.Errorf("context %s cannot be used: %w", current, err)
	}
	client := &Client{name: cmp.Or(current, "in-cluster"), config: config, timeout: cmp.Or(options.Timeout, 30*time.Second)}
	if err := client.dial(options.Version); err != nil {
		return nil, fmt.Errorf("context %s cannot be used: %w", client.name, err)
	}
	return client, nil
}

func (c *Client) dial(version string) (err error) {
	if c.base, _, err = rest.DefaultServerUrlFor(c.config); err != nil {
		return err
	}
	c.config.UserAgent = "kubestep/" + cmp.Or(version, "devel")
	// Compression pays only where there is a network in between.
	host := c.base.Hostname()
	c.config.DisableCompression = c.config.DisableCompression || host == "localhost" || net.ParseIP(host).IsLoopback()
	// Over HTTP/2 a long list costs both ends a fifth more, and holds up the lists beside it.
	c.config.NextProtos = []string{"http/1.1"}
	c.config.Wrap(func(next http.RoundTripper) http.RoundTripper { return readOnly{next} })
	transport, err := terminal.transportFor(c.config)
	c.http = &http.Client{
		Transport: transport,
		// The transport would hand the credentials to wherever a redirect points.
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
	}
	return err
}

// server is the API server's address, without any password in it.
func (c *Client) server() string {
	address := *c.base
	address.User = nil
	return strings.TrimSuffix(address.String(), "/")
}

// readOnly is the last stop of every request, after the credentials are added.
type readOnly struct{ next http.RoundTripper }

func (r readOnly) RoundTrip(request *http.Request) (*http.Response, error) {
	if request.Method != http.MethodGet {
		return nil, fmt.Errorf("kubestep only reads, and refused to send %s", request.Method)
	}
	if watch, ok := request.Context().Value(watchdogKey{}).(*watchdog); ok {
		watch.sending()
	}
	return r.next.RoundTrip(request)
}

// WrappedRoundTripper lets client-go reach the transport beneath.
func (r readOnly) WrappedRoundTripper() http.RoundTripper { return r.next }
