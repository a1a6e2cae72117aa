format: 1
stack: vue2→react-antd
key: import:element-ui/*/locale/lang/vi
revision: 1
status: admitted
payload:
  names:
    default: {module: ~/ui/languages, export: vi}
evidence:
- {source: 'element-ui', version: 2.15.14, path: src/locale/lang/vi.js, lines: 1-123, sha256: 'ca9e8a06e6c50a698d36a73f7c2a972cce8d66f05bacddc5592fb762f3a644a1'}
- {source: 'antd', version: 6.7.5, path: es/locale/vi_VN.js, lines: 5-164, sha256: '07ad855a4592a59bb51dadcc32e93e418804759caccf5b9aa5e75ebc17403ef4'}
