import scopedStyles from './tooling/scoped-styles.mjs'

export default { plugins: [scopedStyles()] }
