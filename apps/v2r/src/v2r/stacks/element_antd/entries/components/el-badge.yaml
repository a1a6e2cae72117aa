format: 1
stack: vue2→react-antd
key: component:el-badge
revision: 1
status: admitted
payload:
  module: ~/ui/Tag
  export: Badge
  adapter: true
  props:
    value: {}
    max: {type: number}
    is-dot: {}
    hidden: {}
    type: {}
  slots:
    default: {}
evidence:
- {source: 'element-ui', version: 2.15.14, path: packages/badge/src/main.vue, lines: 22-53, sha256: '5d62750c46ead1d10653083e1ae8933cd674afcffcd7d61f07ffe630c8c66fef'}
- {source: 'element-ui', version: 2.15.14, path: types/badge.d.ts, lines: 4-16, sha256: 'c6f7f33fca5777e7c62e95f2ae2b8d25ae4c05757d0c6b0e6f844865d42efb1d'}
- {source: 'antd', version: 6.7.5, path: es/badge/Badge.d.ts, lines: 7-45, sha256: 'c79a877edfcf8c932447f887e2145413e549b5ebec61adb8bc505283675569bd'}
