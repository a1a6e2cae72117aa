format: 1
stack: vue2→react-antd
key: service:$message
revision: 1
status: admitted
payload:
  module: ~/ui/message
  export: Message
evidence:
- {source: 'element-ui', version: 2.15.14, path: types/message.d.ts, lines: 3-90, sha256: '7335ed02b99df1ff311594bc049b01ea267d08c5e7cd7c5e2026ff715cb28211'}
- {source: 'antd', version: 6.7.5, path: es/message/interface.d.ts, lines: 3-103, sha256: '7faf38edffbb0924e390baf1e2df8d14154ed694b6ce6c901ded754bb3c16646'}
