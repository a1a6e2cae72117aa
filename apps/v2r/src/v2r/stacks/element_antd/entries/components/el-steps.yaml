format: 1
stack: vue2→react-antd
key: component:el-steps
revision: 1
status: admitted
payload:
  module: ~/ui/Steps
  export: Steps
  adapter: true
  block: true
  props:
    space: {}
    active: {type: number}
    direction: {}
    align-center: {}
    simple: {}
    finish-status: {}
    process-status: {}
  events:
    change: {}
  slots:
    default: {}
evidence:
- {source: 'element-ui', version: 2.15.14, path: packages/steps/src/steps.vue, lines: 15-68, sha256: 'e938a2516535a01c69d860112940f46214543cc5e0374364d630de362ff4f0d4'}
- {source: 'element-ui', version: 2.15.14, path: types/steps.d.ts, lines: 4-28, sha256: 'f2dfc059c8b3aad66ab004ab0210c2a8e1aed910a942445d81b56b4d2158bd5d'}
- {source: 'antd', version: 6.7.5, path: es/steps/index.d.ts, lines: 6-105, sha256: 'd730511e1b88b6385871f632b8b3157253325e101cc03703d2d35c0dec35d9d6'}
