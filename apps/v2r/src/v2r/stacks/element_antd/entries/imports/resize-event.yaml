format: 1
stack: vue2→react-antd
key: import:element-ui/*/utils/resize-event
revision: 1
status: admitted
payload:
  module: ~/ui/resize
evidence:
- {source: 'element-ui', version: 2.15.14, path: src/utils/resize-event.js, lines: 4-36, sha256: '739b2790b7ca02eac9275cfebe23ec9a0e4b6b09914e9b9da621cd8437a21cf2'}
