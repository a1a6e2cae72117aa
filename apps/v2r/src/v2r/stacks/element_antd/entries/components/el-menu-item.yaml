format: 1
stack: vue2→react-antd
key: component:el-menu-item
revision: 1
status: admitted
payload:
  module: ~/ui/Menu
  export: MenuItem
  adapter: true
  block: true
  props:
    index: {}
    route: {}
    disabled: {}
  events:
    click: {}
  slots:
    default: {}
    title: {}
  methods:
    indexPath: {}
evidence:
- {source: 'element-ui', version: 2.15.14, path: packages/menu/src/menu-item.vue, lines: 36-112, sha256: '8dfb021c26c6f0cd2226c9d5e338d5bae0a600ce95c5ea4430c08cb89c676083'}
- {source: 'element-ui', version: 2.15.14, path: types/menu-item.d.ts, lines: 4-10, sha256: '3f98548096c57e4cd3a72dcc36b6988f2664ea5a992bb0290d23c111658781aa'}
- {source: 'antd', version: 6.7.5, path: es/tooltip/index.d.ts, lines: 10-98, sha256: 'ff62d5c7bd9c2c0b36789f9c3d0cc56f017b0621d1e1bd1730ea23d8011ca722'}
