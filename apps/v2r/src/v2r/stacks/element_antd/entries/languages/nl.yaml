format: 1
stack: vue2→react-antd
key: import:element-ui/*/locale/lang/nl
revision: 1
status: admitted
payload:
  names:
    default: {module: ~/ui/languages, export: nl}
evidence:
- {source: 'element-ui', version: 2.15.14, path: src/locale/lang/nl.js, lines: 1-123, sha256: '2998e7406e5c47330f16ab678f340790df20579e72a9800f7309608c12b11790'}
- {source: 'antd', version: 6.7.5, path: es/locale/nl_NL.js, lines: 5-164, sha256: '01101d87bd50101b0e661ab8509eafcaf426d4350bee076aad44aec2fa65f7e2'}
