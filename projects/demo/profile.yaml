# The app that `make demo` migrates: an Element UI back office. Paths start at this file's folder.
version: 1
source:
  repo: ../../tests/cases/admin
target:
  repo: ../../out/demo
browser:
  sign_in:
    # The demo's own backend accepts this password. For a real one, write `env: VARIABLE` in place of `value`.
    steps:
      - {fill: Account, value: manager}
      - {fill: Password, value: letmein}
      - {click: Sign in}
