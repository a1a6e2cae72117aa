format: 1
stack: vue2→react
key: import:vue-count-to
revision: 1
status: admitted
payload:
  tags: {default: count-to}
evidence:
- {source: 'vue-count-to', version: 1.0.13, path: src/vue-countTo.vue, lines: 8-191, sha256: '1f13f5f4ca027b1f9ec566c0e6577b3bb6ce3ccd4745da64c2718aa818e7aea9'}
