export const loadReport = (resolve) => import('./report.js').then(resolve)
