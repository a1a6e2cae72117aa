format: 1
stack: vue2→react-antd
key: service:$notify
revision: 1
status: admitted
payload:
  module: ~/ui/message
  export: Notification
evidence:
- {source: 'element-ui', version: 2.15.14, path: types/notification.d.ts, lines: 4-84, sha256: '6c1c77b0dea6dd9aafb37c0839fd336f446412ee26e88120b0d26fdb06d7053d'}
- {source: 'antd', version: 6.7.5, path: es/notification/interface.d.ts, lines: 4-109, sha256: 'e65e4a54318eae1d07d8e7d81aeaf07c64635587f91ff2f9f6f97581cb71dab7'}
