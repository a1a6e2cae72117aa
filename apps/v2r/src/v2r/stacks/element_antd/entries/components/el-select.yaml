format: 1
stack: vue2→react-antd
key: component:el-select
revision: 1
status: admitted
payload:
  module: ~/ui/Select
  export: Select
  adapter: true
  props:
    id: {}
    value: {}
    automatic-dropdown: {}
    size: {}
    disabled: {}
    clearable: {}
    filterable: {}
    allow-create: {}
    loading: {}
    popper-class: {}
    remote: {}
    loading-text: {}
    no-match-text: {}
    no-data-text: {}
    remote-method: {}
    filter-method: {}
    multiple: {}
    multiple-limit: {type: number}
    placeholder: {}
    default-first-option: {}
    reserve-keyword: {}
    value-key: {}
    collapse-tags: {}
    name: {drop: The search box is never submitted or filled in by the browser.}
    autocomplete: {drop: The search box is never submitted or filled in by the browser.}
    auto-complete: {drop: The search box is never submitted or filled in by the browser.}
    popper-append-to-body: {drop: Ant Design places and moves its popups by itself.}
  events:
    input: {}
    change: {}
    visible-change: {}
    remove-tag: {}
    clear: {}
    blur: {}
    focus: {}
  slots:
    default: {}
    prefix: {}
    empty: {}
  methods:
    focus: {}
    blur: {}
    toggleMenu: {}
    visible: {}
    query: {}
    options: {}
    selected: {}
    selectedLabel: {}
evidence:
- {source: 'element-ui', version: 2.15.14, path: packages/select/src/select.vue, lines: 155-900, sha256: '023686e4c66503e1d21cc06557d227e9e9b148e32136eedf8e9a3bc7d419c7e0'}
- {source: 'element-ui', version: 2.15.14, path: types/select.d.ts, lines: 3-90, sha256: '55f5aabdca988eea76bcc0f760514454465ba51517b20ad1fb82a744100939ce'}
- {source: 'antd', version: 6.7.5, path: es/select/index.d.ts, lines: 9-115, sha256: '041facfb527289b2bb2fac3fd2b3413bae1d2b6941805e52117d0a603586eab9'}
