import limitsModule from './limits.js'
const module = { exports: {} }
var exports = module.exports

const limits = limitsModule

exports.countPages = (total) => Math.ceil(total / limits.pageSize)

export default module.exports
export const { countPages } = module.exports
