const path = require('path')

module.exports = {
  build: {
    index: path.resolve(__dirname, '../../server/templates/index.html'),
    assetsRoot: path.resolve(__dirname, '../../server/public'),
    assetsPublicPath: 'https://assets.example/v1/',
  },
}
