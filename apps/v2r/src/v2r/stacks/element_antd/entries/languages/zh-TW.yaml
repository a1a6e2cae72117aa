format: 1
stack: vue2→react-antd
key: import:element-ui/*/locale/lang/zh-TW
revision: 1
status: admitted
payload:
  names:
    default: {module: ~/ui/languages, export: zhTw}
evidence:
- {source: 'element-ui', version: 2.15.14, path: src/locale/lang/zh-TW.js, lines: 1-123, sha256: 'bdd1e5adf9050b2a7cf95281cb6ffb05a6ea7568de80e8c0cc375b27c5dd493b'}
- {source: 'antd', version: 6.7.5, path: es/locale/zh_TW.js, lines: 5-164, sha256: '350754a19e74a66c3d4018593139ec2c7249118cdfdd8f7696613d413db1a56a'}
