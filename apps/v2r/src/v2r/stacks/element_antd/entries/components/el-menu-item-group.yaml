format: 1
stack: vue2→react-antd
key: component:el-menu-item-group
revision: 1
status: admitted
payload:
  module: ~/ui/Menu
  export: MenuItemGroup
  adapter: true
  block: true
  props:
    title: {}
  slots:
    default: {}
    title: {}
evidence:
- {source: 'element-ui', version: 2.15.14, path: packages/menu/src/menu-item-group.vue, lines: 13-44, sha256: '00d55b8392f04b00d4902f9717c6c622cf16245ec0c5c2a5df469507593f742d'}
- {source: 'element-ui', version: 2.15.14, path: types/menu-item-group.d.ts, lines: 4-7, sha256: 'a3747b86bfc1904798b75da37b7a133b7f036e87cdd7055c95abb2b8ecaac95c'}
- {source: 'antd', version: 6.7.5, path: es/theme/interface/alias.d.ts, lines: 3-580, sha256: 'c3b1f162bde67dc3b6a792b1ea7abfba6899e42e8ac8a3e993daa39cad6105a9'}
