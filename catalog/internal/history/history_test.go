package history

import "testing"

func TestObserve(t *testing.T) {
	const known = 34
	for _, c := range []struct {
		before      string
		minor       int
		state, want string
	}{
		{"1.8:yes", 35, Accepted, "1.8:yes"},
		{"1.8:yes", 35, Refused, "1.8:yes 1.35:no"},
		{"1.8:yes", 37, Refused, "1.8:yes 1.35-1.37:no"},
		{"", 35, Accepted, "1.35:yes"},
		{"", 35, Refused, ""},
		{"1.8:yes 1.26-1.29:no", 27, Accepted, "1.8:yes 1.28-1.29:no"},
		{"1.8:yes 1.26-1.29:no", 27, Refused, "1.8:yes 1.26-1.27:no"},
		{"1.8:yes 1.26-1.29:no", 31, Refused, "1.8:yes 1.26-1.29:no"},
		{"1.8:yes 1.30:true 1.32:no", 30, Accepted, "1.8:yes 1.31:true 1.32:no"},
		{"1.8:yes 1.35:no", 30, Accepted, "1.8:yes 1.35:no"},
		{"1.8:yes 1.35:no", 35, Accepted, "1.8:yes"},
	} {
		h, err := Parse(c.before)
		if err != nil {
			t.Fatal(err)
		}
		if got := h.Observe(c.minor, c.state, known).String(); got != c.want {
			t.Errorf("%q with 1.%d:%s is %q, want %q", c.before, c.minor, c.state, got, c.want)
		}
	}
}

func TestParseRefusesWhatIsNoHistory(t *testing.T) {
	for _, text := range []string{"yes", "1.30", "2.1:no", "1.30:no 1.29:yes", "1.26-1.29:no 1.28:yes"} {
		if _, err := Parse(text); err == nil {
			t.Errorf("%q was read", text)
		}
	}
}
