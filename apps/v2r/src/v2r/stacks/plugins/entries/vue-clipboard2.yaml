format: 1
stack: vue2→react
key: import:vue-clipboard2
revision: 1
status: admitted
payload:
  names:
    default: {module: ~/ui/plugins/clipboard}
evidence:
- {source: 'vue-clipboard2', version: 0.3.3, path: vue-clipboard.js, lines: 1-90, sha256: 'f86821c0677ae8315f7fd55aa34bbbe620e3dd8e9b7ab9b9608db4843679260d'}
