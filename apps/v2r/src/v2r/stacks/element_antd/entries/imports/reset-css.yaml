format: 1
stack: vue2→react-antd
key: import:element-ui/lib/theme-chalk/reset.css
revision: 1
status: admitted
payload:
  module: ~/ui/reset.css
evidence:
- {source: 'element-ui', version: 2.15.14, path: packages/theme-chalk/src/reset.scss, lines: 1-79, sha256: 'c02887ec3d1c8b49cf4b9c6901aeeb7b5644776945e0011186e433ef4b58d5a0'}
