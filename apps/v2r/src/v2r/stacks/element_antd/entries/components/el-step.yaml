format: 1
stack: vue2→react-antd
key: component:el-step
revision: 1
status: admitted
payload:
  module: ~/ui/Steps
  export: Step
  adapter: true
  block: true
  props:
    title: {}
    icon: {}
    description: {}
    status: {}
  slots:
    icon: {}
    title: {}
    description: {}
evidence:
- {source: 'element-ui', version: 2.15.14, path: packages/steps/src/step.vue, lines: 57-184, sha256: '0e288bf59abc65ac4e1a324e12d9e3e2ba2ffd991507841b9e46c538291c30d8'}
- {source: 'element-ui', version: 2.15.14, path: types/step.d.ts, lines: 4-34, sha256: 'd11d283e4f127f2b53ba91042cfb3eabc8ab27e3e4fc5e532d57b02f345aedcb'}
- {source: 'antd', version: 6.7.5, path: es/steps/index.d.ts, lines: 6-105, sha256: 'd730511e1b88b6385871f632b8b3157253325e101cc03703d2d35c0dec35d9d6'}
