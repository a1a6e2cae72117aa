format: 1
stack: vue2→react-antd
key: import:element-ui/*/utils/clickoutside
revision: 1
status: admitted
payload:
  names:
    default: {module: ~/ui/clickOutside, export: clickOutside}
evidence:
- {source: 'element-ui', version: 2.15.14, path: src/utils/clickoutside.js, lines: 4-76, sha256: 'b331074289e0f4d1b6a445391dd7cf2150ebfe84b5e96fad5dcb15648da4a96e'}
