format: 1
stack: vue2→react-antd
key: component:el-tag
revision: 2
status: admitted
payload:
  module: ~/ui/Tag
  export: Tag
  adapter: true
  props:
    closable: {}
    type: {}
    color: {}
    effect: {}
    text: {drop: It has no effect in Element 2.}
    hit: {}
    disable-transitions: {drop: Tags come and go at once.}
    size: {}
    close-transition: {drop: It has no effect in Element 2.}
  events:
    click: {}
    close: {}
  slots:
    default: {}
evidence:
- {source: 'element-ui', version: 2.15.14, path: packages/tag/src/tag.vue, lines: 2-58, sha256: '29a467f29f55054cde5445c1d80f5d5eb4466518cc92c943491ae8b4a5730051'}
- {source: 'element-ui', version: 2.15.14, path: types/tag.d.ts, lines: 3-28, sha256: 'd04e73b16ea4b863b12afde93fe60937c8afec6e66a24d29f6ebb6020a0beee2'}
- {source: 'antd', version: 6.7.5, path: es/tag/index.d.ts, lines: 8-51, sha256: 'bf7d3a05353646f0e21c287741fa0ec8bff6372243d80ac592c08f5816c91680'}
