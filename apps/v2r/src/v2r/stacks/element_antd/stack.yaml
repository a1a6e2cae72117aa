name: vue2→react-antd
chosen_by: [element-ui]
class_prefixes: [el-]
release: 2.15.14
# What a team on an older release should know.
older_releases:
  - before: 2.0.0
    note: The mappings describe Element 2. Pages that rely on what changed in it will fail G3 even where no gap is listed.
  - since: 2.3.0
    before: 2.3.8
    note: >-
      Its pager sends no current-change when an arrow or the jumper returns to the page that it announced last.
      The target keeps this fault until you raise the release in ui/release.ts.
  - since: 2.0.0
    before: 2.9.0
    note: Element 2.9 rewrote the cascader, and the adapter follows the new one in all but the text that it shows.
