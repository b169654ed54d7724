version: "2"
run:
  build-tags: [slow]
  allow-serial-runners: true
linters:
  default: standard
  enable: [errorlint, misspell, unconvert, unparam, nolintlint]
  exclusions:
    presets: [std-error-handling]
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
formatters:
  enable: [gofmt]
