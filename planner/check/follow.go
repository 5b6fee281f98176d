package check

var followChecks = map[string]check{}
