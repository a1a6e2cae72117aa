const HtmlWebpackPlugin = require('html-webpack-plugin')
const webpack = require('webpack')
const { build } = require('../config')

module.exports = {
  mode: 'production',
  entry: { app: './src/main.js' },
  output: { path: build.assetsRoot, filename: 'static/js/[name].js', publicPath: build.assetsPublicPath },
  plugins: [
    new webpack.DefinePlugin({ REGION: JSON.stringify(process.env.REGION) }),
    new HtmlWebpackPlugin({ filename: build.index, template: 'index.html' }),
  ],
}
