format: 1
stack: vue2→react-antd
key: import:element-ui/*/locale/lang/es
revision: 1
status: admitted
payload:
  names:
    default: {module: ~/ui/languages, export: es}
evidence:
- {source: 'element-ui', version: 2.15.14, path: src/locale/lang/es.js, lines: 1-122, sha256: 'cb77ed5024075e2bb94e9a2ec4abb2ab1869441cca93687d86070fe56f05c727'}
- {source: 'antd', version: 6.7.5, path: es/locale/es_ES.js, lines: 5-164, sha256: '76529ac5a072b6e6d7579225c56411301618ddc55a747fad8d82f74147d16229'}
