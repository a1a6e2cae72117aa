format: 1
stack: vue2→react-antd
key: service:$msgbox
revision: 1
status: admitted
payload:
  module: ~/ui/MessageBox
  export: MessageBox
evidence:
- {source: 'element-ui', version: 2.15.14, path: types/message-box.d.ts, lines: 4-176, sha256: '8cfa893a2ea0a140ec60e583c7a1238724a560c2de40d4bbdccde02f4d9a1696'}
- {source: 'antd', version: 6.7.5, path: es/modal/interface.d.ts, lines: 9-174, sha256: 'cf29f01bf1ef167a7829fadf801d90873c1fd1caaa76724d1970891ab463422e'}
