const { pageSize } = require('../src/settings')

function describe() {
  return 'pages of ' + pageSize
}

module.exports = { describe }
