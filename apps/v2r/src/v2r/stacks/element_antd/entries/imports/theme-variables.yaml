format: 1
stack: vue2→react-antd
key: import:element-ui/packages/theme-chalk/src/common/var*
revision: 1
status: admitted
payload:
  module: ~/ui/variables.scss
evidence:
- {source: 'element-ui', version: 2.15.14, path: packages/theme-chalk/src/common/var.scss, lines: 9-1028, sha256: 'd51f4ea3a3115dcef8e684cb1afabb170ffc2046d17c220f30abac01e6a0268f'}
