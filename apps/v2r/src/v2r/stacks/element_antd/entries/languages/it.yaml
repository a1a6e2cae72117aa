format: 1
stack: vue2→react-antd
key: import:element-ui/*/locale/lang/it
revision: 1
status: admitted
payload:
  names:
    default: {module: ~/ui/languages, export: it}
evidence:
- {source: 'element-ui', version: 2.15.14, path: src/locale/lang/it.js, lines: 1-122, sha256: 'ceb8596fbbdb869411d677152290f3b3cc8baf7f8f8b77de67e8beaf3731382c'}
- {source: 'antd', version: 6.7.5, path: es/locale/it_IT.js, lines: 5-164, sha256: 'd9791791389c97c614f607d40a7fec2174560735af7838ce326c08888af913e8'}
