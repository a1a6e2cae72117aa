format: 1
stack: vue2→react-antd
key: component:el-menu
revision: 1
status: admitted
payload:
  module: ~/ui/Menu
  export: Menu
  adapter: true
  block: true
  props:
    mode: {}
    default-active: {}
    default-openeds: {}
    unique-opened: {}
    router: {}
    menu-trigger: {}
    collapse: {}
    background-color: {}
    text-color: {}
    active-text-color: {}
    collapse-transition: {drop: The menu collapses at once.}
    theme: {drop: It has no effect in Element 2.}
    show-timeout: {drop: It has no effect in Element 2.}
    hide-timeout: {drop: It has no effect in Element 2.}
  events:
    select: {}
    open: {}
    close: {}
  slots:
    default: {}
  methods:
    open: {}
    close: {}
    activeIndex: {}
    openedMenus: {}
evidence:
- {source: 'element-ui', version: 2.15.14, path: packages/menu/src/menu.vue, lines: 7-325, sha256: '53066da584851f10a13f7053cde4eab354c8060cd1cec8f2a6d1424b99304bb8'}
- {source: 'element-ui', version: 2.15.14, path: types/menu.d.ts, lines: 3-46, sha256: '553f67c77cb1ef73abeb4fca537e228ae5e8a82e126aa1299aeecf5e52d70f22'}
- {source: 'antd', version: 6.7.5, path: es/theme/interface/alias.d.ts, lines: 3-580, sha256: 'c3b1f162bde67dc3b6a792b1ea7abfba6899e42e8ac8a3e993daa39cad6105a9'}
