const props = { format: { type: [Function, String], default: text => `<${text}>` } }

function render(h) {
  return h('i', this.format('unit'))
}

export default { props, render }
