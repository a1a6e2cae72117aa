format: 1
stack: vue2→react-antd
key: import:element-ui/*/locale/lang/ua
revision: 1
status: admitted
payload:
  names:
    default: {module: ~/ui/languages, export: uk}
evidence:
- {source: 'element-ui', version: 2.15.14, path: src/locale/lang/ua.js, lines: 1-123, sha256: '21f1fd9ab52eaca1fd37ea1eaac461f5788bb32376f1313f1410ea8009cb40b4'}
- {source: 'antd', version: 6.7.5, path: es/locale/uk_UA.js, lines: 5-164, sha256: 'c0ac50098e9d2af41e7a32c0f4352fe3a879fe9a3058bcdd38a2756edfd5b444'}
