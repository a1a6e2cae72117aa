format: 1
stack: vue2→react-antd
key: directive:popover
revision: 1
status: admitted
payload:
  module: ~/ui/Popover
  export: popover
evidence:
- {source: 'element-ui', version: 2.15.14, path: packages/popover/src/directive.js, lines: 1-20, sha256: 'd15a82f800b9b9d086e66145d013f06aee96dd176b8332a16a1434c32ce24fe5'}
- {source: 'antd', version: 6.7.5, path: es/popover/index.d.ts, lines: 6-29, sha256: 'a0f04abd61c9732f3f958977df9fa1b8a5c0b689d275b0032cbee712d6f94ff8'}
