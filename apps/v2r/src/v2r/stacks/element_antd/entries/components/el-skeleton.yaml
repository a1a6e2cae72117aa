format: 1
stack: vue2→react-antd
key: component:el-skeleton
revision: 1
status: admitted
payload:
  module: ~/ui/Skeleton
  export: Skeleton
  adapter: true
  props:
    animated: {}
    count: {type: number}
    rows: {type: number}
    loading: {}
    throttle: {type: number}
  slots:
    default: {}
    template: {}
evidence:
- {source: 'element-ui', version: 2.15.14, path: packages/skeleton/src/index.vue, lines: 27-76, sha256: '47ec6d2add5c3d5749503db4dd40e3f62947792996960a1b95b12580adb8c63a'}
- {source: 'element-ui', version: 2.15.14, path: types/skeleton.d.ts, lines: 4-33, sha256: 'c9eab18e6c4af2749e3c23dad7857bdedb9168685016f126e21d9d2400f37464'}
- {source: 'antd', version: 6.7.5, path: es/skeleton/Skeleton.d.ts, lines: 12-57, sha256: '7c24d227cae0ff66686311c5c76ee7fd164ebef496317fed9f13625a8545466d'}
