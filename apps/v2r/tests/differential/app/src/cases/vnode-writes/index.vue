<template>
  <div>
    <Tabs>
      <Tab label="one" @pick="log('own listener')" />
      <Tab label="two" class="second" />
      <button class="plain" title="old">Plain</button>
    </Tabs>
    <Tab :key="record" :label="record.name" />
    <button @click="record = { name: record.name + '!' }">Replace</button>
  </div>
</template>

<script>
const Tab = {
  props: ['label', 'active'],
  created() {
    console.log('created', this.label)
  },
  render(h) {
    return h('button', { on: { click: () => this.$emit('pick') } }, `${this.label} ${this.active}`)
  }
}

const Tabs = {
  data: () => ({ activeIndex: 0 }),
  render(h) {
    this.$slots.default.filter(node => node.tag).forEach((node, index) => {
      const select = () => console.log('select', index)
      node.data.class = { even: index % 2 === 0 }
      if (node.componentOptions) {
        node.componentOptions.propsData.active = index === this.activeIndex
        node.componentOptions.listeners = { pick: select }
      } else {
        node.data.attrs.title = 'new'
        node.data.style = { color: 'red' }
        node.data.on = { click: select }
      }
    })
    return h('nav', this.$slots.default.filter(node => node.tag))
  }
}

export default {
  components: { Tab, Tabs },
  data: () => ({ record: { name: 'first' } }),
  methods: { log: text => console.log(text) }
}
</script>
