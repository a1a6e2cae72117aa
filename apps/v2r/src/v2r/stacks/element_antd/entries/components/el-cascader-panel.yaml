format: 1
stack: vue2→react-antd
key: component:el-cascader-panel
revision: 1
status: admitted
payload:
  module: ~/ui/Cascader
  export: CascaderPanel
  adapter: true
  props:
    value: {}
    options: {}
    props: {}
    border: {drop: Ant Design's own look takes its place.}
    render-label: {drop: Element sets it itself.}
  events:
    input: {}
    change: {}
    expand-change: {}
    active-item-change: {}
  slots:
    default: {}
  methods:
    getCheckedNodes: {}
    clearCheckedNodes: {}
evidence:
- {source: 'element-ui', version: 2.15.14, path: packages/cascader-panel/src/cascader-panel.vue, lines: 31-391, sha256: '9bc93bc7254fc18038b7a91854b723fa6efde7130079b9829d19d5c14a893ae8'}
- {source: 'element-ui', version: 2.15.14, path: types/cascader-panel.d.ts, lines: 5-72, sha256: '148c7562967be9a34aefccaafc1daaf52a737aa03be25ec98f7ce6237c45a94e'}
- {source: 'antd', version: 6.7.5, path: es/cascader/Panel.d.ts, lines: 5-15, sha256: 'cb29fe013b7bad025dd9d506e54943236aa62956194b783eb2421ca980057a9d'}
