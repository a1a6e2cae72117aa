format: 1
stack: vue2→react-antd
key: import:element-ui/*/locale/lang/pt-br
revision: 1
status: admitted
payload:
  names:
    default: {module: ~/ui/languages, export: ptBr}
evidence:
- {source: 'element-ui', version: 2.15.14, path: src/locale/lang/pt-br.js, lines: 1-123, sha256: '3ed5b415b0759010f2d2c6abafa8e0ee84c16f57773d2c8511c7c1e449db7940'}
- {source: 'antd', version: 6.7.5, path: es/locale/pt_BR.js, lines: 5-164, sha256: '494ff42e6d98952bd0b42745e95c25e9f9260541008b5a03a46976f748148dc2'}
