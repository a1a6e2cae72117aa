format: 1
stack: vue2→react-antd
key: component:el-tabs
revision: 1
status: admitted
payload:
  module: ~/ui/Tabs
  export: Tabs
  adapter: true
  block: true
  props:
    type: {}
    active-name: {}
    closable: {}
    addable: {}
    value: {}
    editable: {}
    tab-position: {}
    before-leave: {}
    stretch: {}
  events:
    input: {}
    tab-click: {}
    tab-remove: {}
    tab-add: {}
    edit: {}
  slots:
    default: {}
  methods:
    currentName: {}
    setCurrentName: {}
    panes: {}
evidence:
- {source: 'element-ui', version: 2.15.14, path: packages/tabs/src/tabs.vue, lines: 4-191, sha256: 'd95fb42228490ec33837ff7c118b0a480febd39b4c1fdb8ce236535f29a4f828'}
- {source: 'element-ui', version: 2.15.14, path: types/tabs.d.ts, lines: 3-31, sha256: '308cb38eee9a19a937932fbb7276adcff65aa15cf51eb8ef1b519e247501f26d'}
- {source: 'antd', version: 6.7.5, path: es/tabs/index.d.ts, lines: 8-83, sha256: '41a2a8fab820ceefe69e5ef1b1d72444f02f9ff76a3603e6c0b27e9ce5060969'}
