package check

var platformChecks = map[string]check{}
