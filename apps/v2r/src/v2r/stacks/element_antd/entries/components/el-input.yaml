format: 1
stack: vue2→react-antd
key: component:el-input
revision: 1
status: admitted
payload:
  module: ~/ui/Input
  export: Input
  adapter: true
  props:
    value: {}
    size: {}
    resize: {}
    form: {}
    disabled: {}
    readonly: {}
    type: {}
    autosize: {}
    autocomplete: {}
    auto-complete: {}
    validate-event: {}
    suffix-icon: {}
    prefix-icon: {}
    label: {}
    clearable: {}
    show-password: {}
    show-word-limit: {}
    tabindex: {}
    placeholder: {}
    maxlength: {}
    minlength: {}
    max: {}
    min: {}
    step: {}
    rows: {}
    cols: {}
    name: {}
    autofocus: {}
    spellcheck: {}
    pattern: {}
    required: {}
    inputmode: {}
    accept: {}
    oninput: {}
    onkeyup: {}
    onkeydown: {}
    onkeypress: {}
    onafterpaste: {}
    onpaste: {}
    onfocus: {}
    onblur: {}
    icon: {drop: It has no effect in Element 2.}
    on-icon-click: {drop: It has no effect in Element 2.}
    auto-size: {drop: It has no effect in Element 2.}
    read-only: {drop: It has no effect in Element 2.}
  events:
    input: {}
    change: {}
    blur: {}
    focus: {}
    clear: {}
  slots:
    prefix: {}
    suffix: {}
    prepend: {}
    append: {}
    default: {drop: Element never shows it.}
  methods:
    focus: {}
    blur: {}
    select: {}
    clear: {}
    getInput: {}
    $refs: {}
evidence:
- {source: 'element-ui', version: 2.15.14, path: packages/input/src/input.vue, lines: 117-440, sha256: '91efe5324a1433f3fa7c71667f3780eeac8fbef15757990e7207dfa2b5bcd429'}
- {source: 'element-ui', version: 2.15.14, path: types/input.d.ts, lines: 4-107, sha256: '283eed007ca5296e84e290a61b1e779af38d3daeb2c576b4218de2d2dfe83013'}
- {source: 'antd', version: 6.7.5, path: es/input/Input.d.ts, lines: 9-76, sha256: 'e4ab0eec3fa1dbee7c209f8f36319bef0d3441fd15ecb32df37fcad5b3e89f70'}
