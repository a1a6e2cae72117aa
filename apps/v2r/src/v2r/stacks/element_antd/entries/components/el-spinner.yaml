format: 1
stack: vue2→react-antd
key: component:el-spinner
revision: 1
status: admitted
payload:
  module: ~/ui/Skeleton
  export: Spinner
  adapter: true
  props:
    type: {drop: Ant Design's own look takes its place.}
    radius: {drop: Ant Design's own look takes its place.}
    stroke-width: {drop: Ant Design's own look takes its place.}
    stroke-color: {drop: Ant Design's own look takes its place.}
evidence:
- {source: 'element-ui', version: 2.15.14, path: packages/spinner/src/spinner.vue, lines: 9-27, sha256: '0735a01631f2964a0ffd5904007475c5a2dbaf47281037934659ea0085d2537e'}
- {source: 'element-ui', version: 2.15.14, path: types/spinner.d.ts, lines: 4-16, sha256: '629e11b27147652975fe50f19997f600973de29bdd2deb4de0f5d35fe181d7f1'}
- {source: 'antd', version: 6.7.5, path: es/spin/index.d.ts, lines: 4-66, sha256: 'ab5903da81ca6f8ec9108be6845efd4c86697aef5cb65de62bd1ddb1b4ec7f8b'}
