package check

var apiChecks = map[string]check{}
