process.env.NODE_ENV = 'production'
process.env.REGION = 'north'
const webpack = require('webpack')
const config = require('./webpack.prod.conf')

webpack(config, () => {
  throw new Error('The deploy step ran.')
})
