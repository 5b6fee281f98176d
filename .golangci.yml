version: "2"
run:
  build-tags: [realserver]
  timeout: 10m
linters:
  enable: [bodyclose, errorlint, gocritic, misspell, nilerr, nolintlint, predeclared, unconvert, unparam, usestdlibvars]
  settings:
    errcheck:
      # Closing what was only read loses nothing.
      exclude-functions: ["(io.Closer).Close", "(io.ReadCloser).Close", "(*os.File).Close", "(net.Listener).Close"]
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
