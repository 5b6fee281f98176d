package check

var releaseChecks = map[string]check{}
