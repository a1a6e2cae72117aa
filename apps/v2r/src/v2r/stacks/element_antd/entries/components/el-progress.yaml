format: 1
stack: vue2→react-antd
key: component:el-progress
revision: 1
status: admitted
payload:
  module: ~/ui/Progress
  export: Progress
  adapter: true
  props:
    type: {}
    percentage: {type: number}
    status: {}
    stroke-width: {type: number}
    stroke-linecap: {}
    text-inside: {}
    width: {type: number}
    show-text: {}
    color: {}
    define-back-color: {}
    text-color: {}
    format: {}
evidence:
- {source: 'element-ui', version: 2.15.14, path: packages/progress/src/progress.vue, lines: 54-235, sha256: '16416caf0071e05938e0ef4deb570f9f3ab8b25193366267b88aac7248be64c9'}
- {source: 'element-ui', version: 2.15.14, path: types/progress.d.ts, lines: 3-37, sha256: '052b5ac7bff2a7f8eac9aa35d9c6d334ca02566e9ed59a21538505298fff065b'}
- {source: 'antd', version: 6.7.5, path: es/progress/progress.d.ts, lines: 4-85, sha256: '8b630b00e48bac84b084eb1fe1d9c89a5b408a36e331c765df9ac8b5ed08d772'}
