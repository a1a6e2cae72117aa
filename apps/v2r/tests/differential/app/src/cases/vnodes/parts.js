/** Reads what it was given, as tab sets and menus of component libraries do. */
export const Tabs = {
  render(h) {
    const nodes = this.$slots.default.filter(node => node.componentOptions)
    const labels = nodes.map(node => h('b', { key: node.key }, `${node.componentOptions.propsData.label}:${node.key}`))
    return h('div', [labels, nodes])
  },
}

export const Tab = { props: ['label'], render: h => h('p') }

export const Words = {
  render(h) {
    const read = nodes => nodes.map(node => (node.children ? `${node.tag}(${read(node.children)})` : node.text)).join('')
    return h('p', read(this.$slots.default))
  },
}
