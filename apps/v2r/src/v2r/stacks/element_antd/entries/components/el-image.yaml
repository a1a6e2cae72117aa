format: 1
stack: vue2→react-antd
key: component:el-image
revision: 1
status: admitted
payload:
  module: ~/ui/Image
  export: Image
  adapter: true
  props:
    src: {}
    fit: {}
    lazy: {}
    preview-src-list: {}
    z-index: {type: number}
    initial-index: {type: number}
    alt: {}
    referrer-policy: {to: referrerpolicy}
    referrerpolicy: {}
    crossorigin: {}
    scroll-container: {drop: The browser loads a lazy image when it comes into view.}
  events:
    load: {}
    error: {}
    click: {}
  slots:
    placeholder: {}
    error: {}
  methods:
    clickHandler: {}
    showViewer: {}
evidence:
- {source: 'element-ui', version: 2.15.14, path: packages/image/src/main.vue, lines: 31-249, sha256: '41db7ebdbf331737b93d469b05d1b1daf93f0e68193ecffab5d6b04f563550a8'}
- {source: 'element-ui', version: 2.15.14, path: types/image.d.ts, lines: 4-43, sha256: 'e7a2b2514234bec2a8c7cec71188cf84fa2f21f962bce3caa3cb5b26e66bcb3e'}
- {source: 'antd', version: 6.7.5, path: es/image/index.d.ts, lines: 7-90, sha256: '756a29cdb5323c7d60508a6143ec2593516d9407ee5db2fd0f40d353c164e00f'}
