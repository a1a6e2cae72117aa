# Everything particular to this project. What is left out is inferred from the source on every run.
version: 1
source:
  repo: $source
  # pages_dir: src/pages                 # For an app whose router does not name its pages.
  # entry_glob: "src/entries/**/*.js"    # For an app with several entries.
$target
# Further repositories that the app's libraries come from. They are only read.
# fact_sources: [../old-widgets, ../new-design-system]

# The stack is chosen from the source's dependencies, unless it is named here.
# stack: vue2->react-antd

# The backend to record from, and where routes that are not migrated yet hand over to.
# api: http://127.0.0.1:8080
# legacy_url: https://old.example.com/
