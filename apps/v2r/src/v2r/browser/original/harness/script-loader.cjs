// Replaces webpack's script-loader: runs a file as a classic script.
module.exports = (code) => `(0, eval)(${JSON.stringify(code)})`
