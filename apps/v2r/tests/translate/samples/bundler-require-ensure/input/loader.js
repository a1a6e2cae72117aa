export const loadReport = (resolve) => require.ensure([], () => resolve(require('./report')), 'report')
