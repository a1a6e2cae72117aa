format: 1
stack: vue2→react-antd
key: import:element-ui/lib/theme-chalk/display.css
revision: 1
status: admitted
payload:
  module: ~/ui/display.css
evidence:
- {source: 'element-ui', version: 2.15.14, path: packages/theme-chalk/src/display.scss, lines: 1-12, sha256: 'fae3645561ac7af61516697f4d8b2f424ccdecc1007084866eb71c6616f5c18f'}
