format: 1
stack: vue2→react
key: import:vue-axios
revision: 1
status: admitted
payload:
  names:
    default: {module: ~/ui/plugins/axios}
evidence:
- {source: 'vue-axios', version: 2.1.5, path: src/index.js, lines: 31-48, sha256: '4f1c3ee79f4b3322c5cf1e6c888f898db36ca339e76c941b73f242da1cffc66c'}
