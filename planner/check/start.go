package check

var startChecks = map[string]check{}
