format: 1
stack: vue2→react-antd
key: component:el-header
revision: 1
status: admitted
payload:
  module: ~/ui/Container
  export: Header
  adapter: true
  block: true
  props:
    height: {}
  slots:
    default: {}
evidence:
- {source: 'element-ui', version: 2.15.14, path: packages/header/src/main.vue, lines: 8-20, sha256: '15124daa02756ab1bdf913126539d4480861853be25bfd03d83c8cb35b7728e6'}
- {source: 'element-ui', version: 2.15.14, path: types/header.d.ts, lines: 4-7, sha256: '72381d5deb06036fe95cdad581f4bef1c2b63c0249bbe2441e9786558a586fe5'}
- {source: 'antd', version: 6.7.5, path: es/layout/layout.d.ts, lines: 2-18, sha256: '9a27111e9c3ec3d507e04ad4720281a682018be8e8fc6d0f7c72b84c90b9f26c'}
