export const Heading = {
  props: { level: Number },
  render(h) {
    const extra = this.$scopedSlots.extra ? this.$scopedSlots.extra({ level: this.level }) : null
    return h(`h${this.level}`, { class: ['heading', { big: this.level === 1 }] }, [this.$slots.default, this.$slots.note, extra])
  },
}

export const Passing = {
  functional: true,
  render: (h, { data, children, props }) => h(Heading, { ...data, props: { level: props.level + 1 } }, children),
}

export const Pair = {
  functional: true,
  props: { term: String, strong: Boolean },
  inject: ['theme'],
  render(h, { props, slots, listeners, injections, parent }) {
    return [h('dt', { on: listeners, attrs: { 'data-control': '' } }, props.term + props.strong + injections.theme + parent.level), h('dd', slots().default)]
  },
}

export const Only = {
  render() {
    return this.$slots.default[0]
  },
}

export const Numbered = {
  render(h) {
    const items = this.$slots.default.filter(node => node.tag)
    return h('ol', items.map((node, index) => h('li', { key: index }, [index, node])))
  },
}

export const Counter = {
  model: { prop: 'count', event: 'step' },
  props: ['count'],
  render(h) {
    return h('button', { on: { click: () => this.$emit('step', this.count + 1) } }, this.count)
  },
}
