# Five pages that the compiler can't finish, to try a model on. With no model configured they are blocked.
version: 1
source:
  repo: ../../tests/cases/leftovers
target:
  repo: ../../out/leftovers
