package cluster

import "google.golang.org/protobuf/encoding/protowire"

// trim says which fields of a protobuf message to leave out, by their numbers in k8s.io/api's generated.proto.
// A field with no entry is kept, one with an empty entry is dropped, and any other is trimmed in turn.
type trim map[protowire.Number]trim

var dropped = trim{}

// trimmer decodes the messages of one list, in one buffer.
type trimmer struct{ buffer []byte }

func (r *trimmer) decode(wire []byte, t trim, into interface{ Unmarshal([]byte) error }) (err error) {
	if r.buffer, err = t.apply(r.buffer[:0], wire); err != nil {
		return err
	}
	return into.Unmarshal(r.buffer)
}

func (t trim) apply(out, wire []byte) ([]byte, error) {
	for len(wire) > 0 {
		field, kind, size := protowire.ConsumeField(wire)
		if size < 0 {
			return nil, protowire.ParseError(size)
		}
		switch inner, listed := t[field]; {
		case !listed || kind != protowire.BytesType:
			out = append(out, wire[:size]...)
		case len(inner) > 0:
			value, _ := protowire.ConsumeBytes(wire[protowire.SizeTag(field):])
			// The length is not known yet. A varint may be padded, so it gets four bytes and is filled in afterwards.
			out = append(protowire.AppendTag(out, field, kind), 0, 0, 0, 0)
			start := len(out)
			var err error
			if out, err = inner.apply(out, value); err != nil {
				return nil, err
			}
			n := len(out) - start
			copy(out[start-4:], []byte{byte(n) | 0x80, byte(n>>7) | 0x80, byte(n>>14) | 0x80, byte(n >> 21)})
		}
		wire = wire[size:]
	}
	return out, nil
}
