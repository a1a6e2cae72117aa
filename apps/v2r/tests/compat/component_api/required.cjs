module.exports = { compat: require('./runtime/compat') }
