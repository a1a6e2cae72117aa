format: 1
stack: vue2→react-antd
key: component:el-option-group
revision: 1
status: admitted
payload:
  module: ~/ui/Select
  export: OptionGroup
  adapter: true
  block: true
  props:
    label: {}
    disabled: {}
  slots:
    default: {}
evidence:
- {source: 'element-ui', version: 2.15.14, path: packages/select/src/option-group.vue, lines: 15-60, sha256: 'f93106fea73327876b18f5d0307dbe2cbba74e2cca43c73a6c40d26d52070512'}
- {source: 'element-ui', version: 2.15.14, path: types/option-group.d.ts, lines: 4-10, sha256: '37004e4ba24a68638a757ed64ade4c87af1958f987603b8c348db40681baa0da'}
- {source: 'antd', version: 6.7.5, path: es/select/index.d.ts, lines: 9-115, sha256: '041facfb527289b2bb2fac3fd2b3413bae1d2b6941805e52117d0a603586eab9'}
