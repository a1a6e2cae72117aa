format: 1
stack: vue2→react-antd
key: component:el-card
revision: 1
status: admitted
payload:
  module: ~/ui/Card
  export: Card
  adapter: true
  block: true
  props:
    header: {}
    body-style: {}
    shadow: {}
    bordered: {drop: It has no effect in Element 2.}
    align: {}
  slots:
    title: {drop: Element's card has no such slot and never shows it.}
    default: {}
    header: {}
    footer: {drop: Element never shows it.}
evidence:
- {source: 'element-ui', version: 2.15.14, path: packages/card/src/main.vue, lines: 13-23, sha256: 'a8d074c9a19c09c7742e7b619afcbe4365337e4d17bc7145fe91e0b553d28448'}
- {source: 'element-ui', version: 2.15.14, path: types/card.d.ts, lines: 4-26, sha256: '367da15770fb917857ac4acb67b0f6adcbadf34e615e0294e1cf0a007847082d'}
- {source: 'antd', version: 6.7.5, path: es/card/Card.d.ts, lines: 6-70, sha256: '3bb5f00f4b1164acda586669d6a10585a55126efbb84a5aafe46861846bf63bb'}
