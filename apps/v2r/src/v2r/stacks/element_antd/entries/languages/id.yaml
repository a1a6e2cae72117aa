format: 1
stack: vue2→react-antd
key: import:element-ui/*/locale/lang/id
revision: 1
status: admitted
payload:
  names:
    default: {module: ~/ui/languages, export: id}
evidence:
- {source: 'element-ui', version: 2.15.14, path: src/locale/lang/id.js, lines: 1-123, sha256: 'c18e0a68429f9202605a7f35c5bb329513521a9fdfce826704069d7b17883b80'}
- {source: 'antd', version: 6.7.5, path: es/locale/id_ID.js, lines: 5-164, sha256: 'd061745b8bb2944b50482e9eab4ef12cbb64144dae2f755eb6f55e39a337e0ce'}
