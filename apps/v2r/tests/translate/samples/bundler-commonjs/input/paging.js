const limits = require('./limits')

exports.countPages = (total) => Math.ceil(total / limits.pageSize)
