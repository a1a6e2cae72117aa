format: 1
stack: vue2→react-antd
key: import:element-ui/*/locale/lang/ru-RU
revision: 1
status: admitted
payload:
  names:
    default: {module: ~/ui/languages, export: ru}
evidence:
- {source: 'element-ui', version: 2.15.14, path: src/locale/lang/ru-RU.js, lines: 1-123, sha256: 'b201f6983e6b5d29c1e32ef7a172f879337abd56744ef0b7e99057b587c66567'}
- {source: 'antd', version: 6.7.5, path: es/locale/ru_RU.js, lines: 5-164, sha256: '9d29454733df23250238811e7063f98be087b3b841b6b56cab1aff0bc7b06283'}
