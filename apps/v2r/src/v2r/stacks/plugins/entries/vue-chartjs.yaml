format: 1
stack: vue2→react
key: import:vue-chartjs
revision: 1
status: admitted
payload:
  names:
    Bar: {module: ~/ui/plugins/Charts, export: Bar}
    Bubble: {module: ~/ui/plugins/Charts, export: Bubble}
    Doughnut: {module: ~/ui/plugins/Charts, export: Doughnut}
    Line: {module: ~/ui/plugins/Charts, export: Line}
    Pie: {module: ~/ui/plugins/Charts, export: Pie}
    PolarArea: {module: ~/ui/plugins/Charts, export: PolarArea}
    Radar: {module: ~/ui/plugins/Charts, export: Radar}
    Scatter: {module: ~/ui/plugins/Charts, export: Scatter}
    getDatasetAtEvent: {module: ~/ui/plugins/Charts, export: getDatasetAtEvent}
    getElementAtEvent: {module: ~/ui/plugins/Charts, export: getElementAtEvent}
    getElementsAtEvent: {module: ~/ui/plugins/Charts, export: getElementsAtEvent}
  releases:
    'vue-chartjs': {since: 5.3.7, before: 5.3.8}
    'chart.js': {since: 4.1.1, before: 5.0.0}
evidence:
- {source: 'vue-chartjs', version: 5.3.7, path: dist/index.js, lines: 4-279, sha256: '2dc5e89804d77547591f849554481291bd9d12e7a67f98e8b3c43aaca33acbca'}
