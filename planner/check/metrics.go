package check

import (
	"bytes"
	"slices"
	"strconv"
)

const metricsPath = "/metrics"

// largestSample reads a gauge or a counter, under any of its names, from Prometheus' text format.
func largestSample(metrics []byte, names ...string) (largest float64, exported bool) {
	for line := range bytes.Lines(metrics) {
		name := line[:max(0, bytes.IndexAny(line, "{ "))]
		if !slices.ContainsFunc(names, func(metric string) bool { return metric == string(name) }) {
			continue
		}
		line = bytes.TrimSpace(line)
		if value, err := strconv.ParseFloat(string(line[bytes.LastIndexByte(line, ' ')+1:]), 64); err == nil {
			if exported = true; value > largest {
				largest = value
			}
		}
	}
	return largest, exported
}
