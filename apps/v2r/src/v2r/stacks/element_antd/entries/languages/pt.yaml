format: 1
stack: vue2→react-antd
key: import:element-ui/*/locale/lang/pt
revision: 1
status: admitted
payload:
  names:
    default: {module: ~/ui/languages, export: pt}
evidence:
- {source: 'element-ui', version: 2.15.14, path: src/locale/lang/pt.js, lines: 1-123, sha256: '01b17184a5b99ce010821b406704ea563552a9aa432d9f5d5afde45a41401337'}
- {source: 'antd', version: 6.7.5, path: es/locale/pt_PT.js, lines: 5-164, sha256: '842186fa2b14cfb8c3c2e09c3ec6aa535d6bc432077a41c25c736b628c8e1632'}
