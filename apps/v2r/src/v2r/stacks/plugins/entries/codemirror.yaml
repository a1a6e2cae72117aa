format: 1
stack: vue2→react
key: component:codemirror
revision: 1
status: admitted
payload:
  module: ~/ui/plugins/CodeEditor
  export: CodeEditor
  adapter: true
  props:
    code: {}
    value: {}
    name: {}
    placeholder: {}
    options: {}
    events: {}
    merge: {gap: The adapter has no merge view.}
    marker: {gap: The adapter sets no gutter markers.}
    unseen-lines: {gap: The adapter sets no gutter markers.}
    global-options: {gap: Only the plug-in sets the defaults.}
    global-events: {gap: Only the plug-in sets the defaults.}
  events:
    '*': {}
  methods:
    codemirror: {}
    cminstance: {}
    content: {}
    refresh: {}
  releases:
    'vue-codemirror': {since: 4.0.6, before: 5.0.0}
    'codemirror': {since: 5.41.0, before: 6.0.0}
evidence:
- {source: 'vue-codemirror', version: 4.0.6, path: src/codemirror.vue, lines: 11-211, sha256: '2d0b462ac722f4e4765c89e0fc1625d9fb0c1726895ed0ee15c52791414b9395'}
