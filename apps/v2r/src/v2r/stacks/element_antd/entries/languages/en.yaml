format: 1
stack: vue2→react-antd
key: import:element-ui/*/locale/lang/en
revision: 1
status: admitted
payload:
  names:
    default: {module: ~/ui/locale, export: en}
evidence:
- {source: 'element-ui', version: 2.15.14, path: src/locale/lang/en.js, lines: 1-123, sha256: 'ba6cd29e6d644827683107989388b002b9ba07a8bb5a2c7836b2c33087fd069c'}
- {source: 'antd', version: 6.7.5, path: es/locale/en_US.js, lines: 5-164, sha256: '9d5662a8a1e6bd0ec95f76691acbe0b352d36332deea0e9f867a51ef60446c0e'}
