format: 1
stack: vue2→react-antd
key: service:$ELEMENT
revision: 1
status: admitted
payload:
  module: ~/ui/theme
  export: settings
evidence:
- {source: 'element-ui', version: 2.15.14, path: src/index.js, lines: 95-309, sha256: 'df10872f40d3f28bddf5fe67441ed4e4f27fed7a491fd63297a84e5780fe7c2c'}
- {source: 'antd', version: 6.7.5, path: es/config-provider/SizeContext.d.ts, lines: 5-12, sha256: '5241ffc1be179bfcd73b268ef298e1837b602af3ac940b4517ed41dec5c7011d'}
