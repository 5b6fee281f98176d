package source

import (
	"bytes"
	"cmp"
	"encoding/base64"
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"
	"sync"

	"github.com/klauspost/compress/gzip"
)

// HelmReleases is the query for Helm's release records. No server has this resource: a source answers it with what
// HelmRelease makes of the Secrets and ConfigMaps that HelmSelector picks.
var HelmReleases = Query{Resource: Resource{Group: "kubestep", Name: "helmreleases"}}

// HelmSelector picks the revisions that Helm may still build on.
const HelmSelector = "owner=helm,status in (deployed,failed,pending-install,pending-upgrade,pending-rollback)"

// maxHelmRecord bounds an unpacked record. Packed, etcd holds it to about 1 MiB.
const maxHelmRecord = 64 << 20

// The reasons for an unreadable record quote nothing of it.
var (
	errHelmEncoding = errors.New("it is not base64")
	errHelmDamaged  = errors.New("it is damaged, or not in the format of Helm 3 and 4")
	errHelmTooBig   = fmt.Errorf("it unpacks to over the limit of %d MiB", maxHelmRecord>>20)
	errHelmManifest = errors.New("a document of its manifest is not YAML")
)

// HelmRelease summarises one release record, whose payload is the `release` value in Helm's own base64. The object has
// the record's name and namespace, and the fields storage, release, revision, status, chart, objects (each with
// apiVersion, kind, namespace, name and hook) and, if some or all could not be read, unreadable. It holds no value of
// the chart and no body of an object.
func HelmRelease(storageKind, namespace, name string, labels map[string]string, payload []byte) *Object {
	revision, _ := strconv.ParseInt(labels["version"], 10, 64) // without the label, the record's own number is used
	record := helmRecord{release: labels["name"], status: labels["status"], revision: revision, objects: []any{}}
	err := cmp.Or(record.read(payload), record.fault)
	fields := Fields{
		"apiVersion": "kubestep/v1", "kind": "HelmRelease", "metadata": map[string]any{"namespace": namespace, "name": name},
		"storage": storageKind, "release": cmp.Or(record.release, name), "revision": record.revision, "status": record.status,
		"chart": strings.Trim(record.chart+"-"+record.chartVersion, "-"), "objects": record.objects,
	}
	if err != nil {
		fields["unreadable"] = err.Error()
	}
	return NewObject(fields)
}

type helmRecord struct {
	release, status, chart, chartVersion string
	revision                             int64
	objects                              []any
	fault                                error
}

// helmUnpacker holds the buffers that one record after another can use.
type helmUnpacker struct {
	packed []byte
	gzip   gzip.Reader
	json   *JSONReader
}

var helmUnpackers = sync.Pool{New: func() any { return &helmUnpacker{json: NewJSONReader(strings.NewReader(""))} }}

func (h *helmRecord) read(payload []byte) (err error) {
	u := helmUnpackers.Get().(*helmUnpacker)
	defer helmUnpackers.Put(u)
	if u.packed, err = base64.StdEncoding.AppendDecode(u.packed[:0], payload); err != nil {
		return errHelmEncoding
	}
	limited := &io.LimitedReader{R: bytes.NewReader(u.packed), N: maxHelmRecord}
	if bytes.HasPrefix(u.packed, []byte{0x1f, 0x8b}) {
		if u.gzip.Reset(limited.R) != nil {
			return errHelmDamaged
		}
		limited.R = &u.gzip
	}
	u.json.Reset(limited, u.json.Options())
	switch err := h.decode(u.json); {
	case err == nil:
		return nil
	case limited.N == 0:
		return errHelmTooBig
	default:
		return errHelmDamaged
	}
}

func (h *helmRecord) decode(r *JSONReader) error {
	text := func(into *string) func() error {
		return func() error {
			value, err := r.value()
			if found, ok := value.(string); ok && *into == "" {
				*into = found
			}
			return err
		}
	}
	manifest := func(hook bool) func() error {
		return func() error {
			var stream string
			err := text(&stream)()
			h.addManifest(stream, hook)
			return err
		}
	}
	return r.only(readers{
		"name": text(&h.release),
		"info": r.only(readers{"status": text(&h.status)}),
		"chart": r.only(readers{
			"metadata": r.only(readers{"name": text(&h.chart), "version": text(&h.chartVersion)}),
		}),
		"manifest": manifest(false),
		"hooks":    func() error { return r.Elements(r.only(readers{"manifest": manifest(true)})) },
		"version": func() error {
			value, err := r.value()
			number, _ := value.(int64)
			h.revision = cmp.Or(h.revision, number)
			return err
		},
	})()
}

// readers holds the function that reads each wanted key's value.
type readers map[string]func() error

// only gives a function that reads an object, or null, and skips the keys that are not wanted.
func (r *JSONReader) only(wanted readers) func() error {
	return func() error {
		if r.PeekKind() == 'n' {
			return r.SkipValue()
		}
		return r.Members(func(key string) error {
			if read, ok := wanted[key]; ok {
				return read()
			}
			return r.SkipValue()
		})
	}
}

func (h *helmRecord) addManifest(stream string, hook bool) {
	for d := range splitDocuments(stream) {
		headers, err := d.headers()
		if err != nil {
			h.fault = errHelmManifest
		}
		for _, header := range headers {
			h.objects = append(h.objects, map[string]any{
				"apiVersion": header.apiVersion, "kind": header.kind, "namespace": header.namespace, "name": header.name, "hook": hook,
			})
		}
	}
}

func (d document) headers() ([]header, error) {
	if d.blank() {
		return nil, nil
	}
	if skimmed, sure := skimHeader(d.text); sure {
		return []header{skimmed}, nil
	}
	node, err := d.parse()
	if err != nil {
		return nil, err
	}
	fields, err := FieldsOf(node)
	if err != nil && !errors.Is(err, errNotMapping) {
		return nil, err
	}
	var headers []header
	for _, m := range (member{fields, node}).unwrap() {
		if h := headerOf(m.fields); h.apiVersion != "" && h.kind != "" {
			headers = append(headers, h)
		}
	}
	return headers, nil
}
