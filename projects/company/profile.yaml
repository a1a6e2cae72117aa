# A company's migration: two in-house Vue libraries give way to a design system and a foundation, and the pages go into
# a React app that exists already. docs/knowledge.md walks through it.
version: 1
source:
  repo: ../../tests/cases/company/shop
  pages_dir: src/pages
target:
  repo: ../../out/company  # Start it as a copy of tests/cases/company/portal.
  pages_dir: src/screens
  page_file: index.tsx
fact_sources:
  - ../../tests/cases/company/shop
  - ../../tests/cases/company/old-widgets
  - ../../tests/cases/company/old-grid
  - ../../tests/cases/company/design-system
  - ../../tests/cases/company/foundation
stack: vue2→react-acme
