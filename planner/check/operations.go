package check

var operationChecks = map[string]check{}
