format: 1
stack: vue2→react-antd
key: component:el-*
revision: 1
status: admitted
note: What apps often put on a tag that has no such prop or event. A tag's own rule comes first.
payload:
  props:
    size: {drop: Element ignores it on this tag.}
    type: {drop: Element ignores it on this tag.}
    label: {drop: Element ignores it on this tag.}
    prop: {drop: Element ignores it on this tag.}
    placeholder: {drop: Element ignores it on this tag.}
    clearable: {drop: Element ignores it on this tag.}
    disabled: {drop: Element ignores it on this tag.}
    filterable: {drop: Element ignores it on this tag.}
    width: {drop: Element ignores it on this tag.}
    height: {drop: Element ignores it on this tag.}
    align: {drop: Element ignores it on this tag.}
    border: {drop: Element ignores it on this tag.}
    label-width: {drop: Element ignores it on this tag.}
    min-width: {drop: Element ignores it on this tag.}
    span: {drop: Element ignores it on this tag.}
    gutter: {drop: Element ignores it on this tag.}
    rows: {drop: Element ignores it on this tag.}
    maxlength: {drop: Element ignores it on this tag.}
    required: {drop: Element ignores it on this tag.}
    plain: {drop: Element ignores it on this tag.}
    round: {drop: Element ignores it on this tag.}
    icon: {drop: Element ignores it on this tag.}
    value: {drop: Element ignores it on this tag.}
    index: {drop: Element ignores it on this tag.}
    name: {drop: Element ignores it on this tag.}
    multiple: {drop: Element ignores it on this tag.}
    readonly: {drop: Element ignores it on this tag.}
    show-overflow-tooltip: {drop: Element ignores it on this tag.}
    loading: {drop: Element ignores it on this tag.}
    inline: {drop: Element ignores it on this tag.}
    fit: {drop: Element ignores it on this tag.}
    stripe: {drop: Element ignores it on this tag.}
    offset: {drop: Element ignores it on this tag.}
    color: {drop: Element ignores it on this tag.}
    shadow: {drop: Element ignores it on this tag.}
    effect: {drop: Element ignores it on this tag.}
    min: {drop: Element ignores it on this tag.}
    max: {drop: Element ignores it on this tag.}
    model: {drop: Element ignores it on this tag.}
    data: {drop: Element ignores it on this tag.}
    rules: {drop: Element ignores it on this tag.}
    autocomplete: {drop: Element ignores it on this tag.}
    auto-complete: {drop: Element ignores it on this tag.}
    label-position: {drop: Element ignores it on this tag.}
    placement: {drop: Element ignores it on this tag.}
    header-align: {drop: Element ignores it on this tag.}
    sortable: {drop: Element ignores it on this tag.}
    fixed: {drop: Element ignores it on this tag.}
  events:
    click: {drop: Element never emits it on this tag.}
    change: {drop: Element never emits it on this tag.}
    input: {drop: Element never emits it on this tag.}
    blur: {drop: Element never emits it on this tag.}
    focus: {drop: Element never emits it on this tag.}
    keyup: {drop: Element never emits it on this tag.}
    keydown: {drop: Element never emits it on this tag.}
    submit: {drop: Element never emits it on this tag.}
    clear: {drop: Element never emits it on this tag.}
    close: {drop: Element never emits it on this tag.}
    select: {drop: Element never emits it on this tag.}
    selection-change: {drop: Element never emits it on this tag.}
    mouseenter: {drop: Element never emits it on this tag.}
    mouseleave: {drop: Element never emits it on this tag.}
    dblclick: {drop: Element never emits it on this tag.}
evidence:
- {source: 'element-ui', version: 2.15.14, path: types/element-ui.d.ts, lines: 93-382, sha256: 'c6662cc5e414bceb99f8d9f678b94bc6389cd91e308a093385c2bf8052af9a17'}
