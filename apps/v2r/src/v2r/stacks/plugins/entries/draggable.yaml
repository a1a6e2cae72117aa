format: 1
stack: vue2→react
key: component:draggable
revision: 1
status: admitted
payload:
  module: ~/ui/plugins/Draggable
  export: Draggable
  adapter: true
  props:
    no-transition-on-drag: {drop: Items that a drag moves are not animated twice.}
    '*': {}
  events:
    input: {}
    change: {}
    start: {}
    add: {}
    remove: {}
    update: {}
    end: {}
    choose: {}
    unchoose: {}
    sort: {}
    filter: {}
    clone: {}
  slots:
    header: {}
    footer: {}
evidence:
- {source: 'vuedraggable', version: 2.24.3, path: src/vuedraggable.js, lines: 22-485, sha256: '7c3d3438c438c1c191f0272dee368ca3d2ca2665ce520fc3b8d908e14b111a56'}
- {source: '@types/sortablejs', version: 1.15.9, path: index.d.ts, lines: 13-528, sha256: 'd0ad768dbfd8a2cc0f9bf95b3aadaa362d7eb6487a55d6137cda80afaf4dadd3'}
