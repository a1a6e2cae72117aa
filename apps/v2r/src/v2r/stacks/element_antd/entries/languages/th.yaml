format: 1
stack: vue2→react-antd
key: import:element-ui/*/locale/lang/th
revision: 1
status: admitted
payload:
  names:
    default: {module: ~/ui/languages, export: th}
evidence:
- {source: 'element-ui', version: 2.15.14, path: src/locale/lang/th.js, lines: 1-123, sha256: '73a16f31da86f93598198ee50e3305b8bd45566ec24534f113d6f1c65cdd67b3'}
- {source: 'antd', version: 6.7.5, path: es/locale/th_TH.js, lines: 5-164, sha256: '40d447197940e40938ff2c536680c1f67b01e162cdf9068d9c2832280cfc0312'}
