format: 1
stack: vue2→react-antd
key: import:element-ui/*/locale/lang/pl
revision: 1
status: admitted
payload:
  names:
    default: {module: ~/ui/languages, export: pl}
evidence:
- {source: 'element-ui', version: 2.15.14, path: src/locale/lang/pl.js, lines: 1-123, sha256: '9dd7b13aa25f9cb94ff932f36d5cd1778c171eb5b4e0af7494a443b9d378db94'}
- {source: 'antd', version: 6.7.5, path: es/locale/pl_PL.js, lines: 5-164, sha256: 'aa694994c260a6f8c8fa0ce07271a6576f8799929d8decf069097c7bfa8c5f18'}
