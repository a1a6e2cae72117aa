format: 1
stack: vue2→react-antd
key: import:element-ui/*/locale/lang/fr
revision: 1
status: admitted
payload:
  names:
    default: {module: ~/ui/languages, export: fr}
evidence:
- {source: 'element-ui', version: 2.15.14, path: src/locale/lang/fr.js, lines: 1-122, sha256: '834e92d4af7a44af1ac4a8751ee813740f9287a13f74383447c8f63b692c8d8d'}
- {source: 'antd', version: 6.7.5, path: es/locale/fr_FR.js, lines: 5-164, sha256: '6182985d1e1106fe748e02aad7a2fb211ea0106c56d7434199e8cb0c62f7adb6'}
