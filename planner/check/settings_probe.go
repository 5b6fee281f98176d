package check

import "github.com/kubestep/kubestep/catalog"

func findSettings(*catalog.SettingsProbe) check {
	return func(n *needs, _ hop) judge {
		n.gap("settings are not read")
		return always(outcome{})
	}
}
