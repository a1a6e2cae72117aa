format: 1
stack: vue2→react
key: import:vuedraggable
revision: 1
status: admitted
payload:
  tags: {default: draggable}
evidence:
- {source: 'vuedraggable', version: 2.24.3, path: src/vuedraggable.js, lines: 22-485, sha256: '7c3d3438c438c1c191f0272dee368ca3d2ca2665ce520fc3b8d908e14b111a56'}
