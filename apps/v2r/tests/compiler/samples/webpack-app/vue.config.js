const path = require('path')

module.exports = {
  css: { loaderOptions: { scss: { prependData: '@import "~@/styles/_brand.scss";' } } },
  devServer: { proxy: { '/api': { target: 'http://127.0.0.1:9', pathRewrite: { '^/api': '' } } } },
  chainWebpack(config) {
    config.module
      .rule('icons')
      .test(/\.svg$/)
      .include.add(path.join(__dirname, 'src/icons'))
      .end()
      .use('svg-sprite-loader')
      .loader('svg-sprite-loader')
      .options({ symbolId: 'icon-[name]' })
  }
}
