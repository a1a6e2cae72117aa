format: 1
stack: vue2→react
key: import:vue-codemirror
revision: 1
status: admitted
payload:
  names:
    default: {module: ~/ui/plugins/CodeEditor}
    CodeMirror: {module: ~/ui/plugins/CodeEditor, export: CodeMirror}
    install: {module: ~/ui/plugins/CodeEditor, export: install}
  tags: {codemirror: codemirror}
  releases:
    'vue-codemirror': {since: 4.0.6, before: 5.0.0}
    'codemirror': {since: 5.41.0, before: 6.0.0}
evidence:
- {source: 'vue-codemirror', version: 4.0.6, path: src/index.js, lines: 11-27, sha256: '3aa81ab844be7d364ee39f84d680c672fc34ce65a7f25eff83f435bee637fa1e'}
