format: 1
stack: vue2→react-antd
key: import:element-ui/*/locale/lang/ja
revision: 1
status: admitted
payload:
  names:
    default: {module: ~/ui/languages, export: ja}
evidence:
- {source: 'element-ui', version: 2.15.14, path: src/locale/lang/ja.js, lines: 1-123, sha256: '73d8c8b00c57c4df44294725dfed5b7e45ccd07c92eca35f8cbca7d19bd9aea9'}
- {source: 'antd', version: 6.7.5, path: es/locale/ja_JP.js, lines: 5-164, sha256: '33f8b17126a0e7d0d38f665699c07f9c1aca2eb502c9a06827c34c7622388c5c'}
