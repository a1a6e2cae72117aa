format: 1
stack: vue2→react-antd
key: import:element-ui/*/locale/lang/ar
revision: 1
status: admitted
payload:
  names:
    default: {module: ~/ui/languages, export: ar}
evidence:
- {source: 'element-ui', version: 2.15.14, path: src/locale/lang/ar.js, lines: 1-122, sha256: '751958b52989f7c4609ce0c2fbda28b6445c80eef686cd7a20f9c24d5db971a9'}
- {source: 'antd', version: 6.7.5, path: es/locale/ar_EG.js, lines: 5-164, sha256: '4d621adbaeb2c86e6444180369e65d5c28669cc33944b84728b661e8ab314ad8'}
