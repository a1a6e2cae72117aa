format: 1
stack: vue2→react-antd
key: component:el-upload
revision: 1
status: admitted
payload:
  module: ~/ui/Upload
  export: Upload
  adapter: true
  props:
    action: {}
    headers: {}
    data: {}
    multiple: {}
    name: {}
    drag: {}
    with-credentials: {}
    show-file-list: {}
    accept: {}
    before-upload: {}
    before-remove: {}
    on-remove: {}
    on-change: {}
    on-preview: {}
    on-success: {}
    on-progress: {}
    on-error: {}
    file-list: {}
    auto-upload: {}
    list-type: {}
    http-request: {}
    disabled: {}
    limit: {type: number}
    on-exceed: {}
    dragger: {drop: It has no effect in Element 2.}
    type: {drop: It has no effect in Element 2.}
    thumbnail-mode: {drop: It has no effect in Element 2.}
    default-file-list: {drop: It has no effect in Element 2.}
    show-upload-list: {drop: It has no effect in Element 2.}
    align: {}
  slots:
    default: {}
    trigger: {}
    tip: {}
    file: {}
  methods:
    $children: {}
    $refs.upload-inner: {}
    clearFiles: {}
    abort: {}
    submit: {}
    handleRemove: {}
    handleStart: {}
    uploadFiles: {}
evidence:
- {source: 'element-ui', version: 2.15.14, path: packages/upload/src/index.vue, lines: 9-338, sha256: '25e835faa783066b2b0e6942b124c9ce1c0709603a57f7cce9e6f7d2e88a0b4f'}
- {source: 'element-ui', version: 2.15.14, path: types/upload.d.ts, lines: 3-124, sha256: '20af3ab6edd6c3ba382a577f64d937f7cf1462104e68be9acaef8bf0e6f1047c'}
- {source: 'antd', version: 6.7.5, path: es/upload/Upload.d.ts, lines: 5-23, sha256: '54d9ff9b4dce0b030bd29dd91a26a3a8a3b50b944c0783ce119062d732edf075'}
