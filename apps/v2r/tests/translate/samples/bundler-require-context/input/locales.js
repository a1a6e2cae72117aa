const context = require.context('./messages', false, /\.json$/)

export const locales = context.keys().map((key) => context(key))
