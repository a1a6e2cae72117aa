format: 1
stack: vue2→react-antd
key: component:el-calendar
revision: 2
status: admitted
payload:
  module: ~/ui/Calendar
  export: Calendar
  adapter: true
  props:
    value: {}
    range: {gap: Ant Design's calendar shows whole months only.}
    first-day-of-week: {}
  events:
    input: {}
  slots:
    date-cell: {}
evidence:
- {source: 'element-ui', version: 2.15.14, path: packages/calendar/src/main.vue, lines: 67-280, sha256: 'baa77265d352bf4879fc8c544a1bc5c8d82cc7792b8631e2021d46ef79fcce4c'}
- {source: 'element-ui', version: 2.15.14, path: types/calendar.d.ts, lines: 3-15, sha256: 'd7d9da83b32811993f403ae3d70b37d055dfb294bcbe4d70a5a70f910832ffe6'}
- {source: 'antd', version: 6.7.5, path: es/calendar/generateCalendar.d.ts, lines: 7-70, sha256: 'd724a6d87c3c52b00ff7c1d51e7cf150397b58ddbf5661abe1d607a5ad6f29f6'}
