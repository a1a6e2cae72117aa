format: 1
stack: vue2→react-antd
key: component:el-rate
revision: 2
status: admitted
payload:
  module: ~/ui/Rate
  export: Rate
  adapter: true
  props:
    value: {type: number}
    low-threshold: {type: number}
    high-threshold: {type: number}
    max: {type: number}
    colors: {}
    icon-classes: {}
    void-icon-class: {}
    disabled: {}
    allow-half: {}
    show-text: {}
    show-score: {}
    text-color: {}
    texts: {}
    score-template: {}
    void-color: {}
    disabled-void-color: {}
    disabled-void-icon-class: {drop: Ant Design's own look takes its place.}
  events:
    input: {}
    change: {}
evidence:
- {source: 'element-ui', version: 2.15.14, path: packages/rate/src/main.vue, lines: 40-348, sha256: '8dab5dbd73860d53d085cb059728a96dca07de95b3528df28fb2c78b650cd734'}
- {source: 'element-ui', version: 2.15.14, path: types/rate.d.ts, lines: 3-64, sha256: '0f295485eff10cb0dd9d631307de92e7f562e31cf98cf738236d6415eb11f952'}
- {source: 'antd', version: 6.7.5, path: es/rate/index.d.ts, lines: 5-12, sha256: 'a35a2d13afde6cd46b90300f05367b629fc56c060b6996b5cb945bd927f58423'}
