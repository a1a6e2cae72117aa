<script>
export default {
  data() {
    return { open: 0 }
  },
  render(h) {
    const panes = this.$slots.default.filter(node => node.componentOptions)
    const buttons = panes.map((pane, index) =>
      h(
        'button',
        { class: { open: index === this.open }, on: { click: () => (this.open = index) } },
        pane.componentOptions.propsData.label
      )
    )
    return h('div', [h('nav', buttons), panes[this.open]])
  }
}
</script>
