format: 1
stack: vue2→react-antd
key: import:element-ui/*/locale/lang/de
revision: 1
status: admitted
payload:
  names:
    default: {module: ~/ui/languages, export: de}
evidence:
- {source: 'element-ui', version: 2.15.14, path: src/locale/lang/de.js, lines: 1-124, sha256: '431fb8897a6d37cbe8a2f69cafacb3c12bd095b6539fa23109e357f41f25b758'}
- {source: 'antd', version: 6.7.5, path: es/locale/de_DE.js, lines: 5-164, sha256: '63d68c22e1b4510edcf6862ca5e7d0c76b13f44107e3dcc50ccfb22d7b6c56b6'}
