<template>
  <div>
    <button @click="count++">{{ doubled }} {{ initial }}</button>
    <button @click="open">Open</button>
    <Generated :items="['a', 'b', 'c'].slice(0, count + 1)" />
    <Derived title="derived" />
    <input v-model="count" v-describe />
  </div>
</template>

<script>
import Generated from './generated'
import Base, { computed, createLogger } from './parts'

function countCalls(action) {
  let callCount = 0
  return () => action(++callCount)
}

export default {
  components: { Generated, Derived: Base.extend({ methods: { describe: () => 'extended' } }) },
  directives: {
    describe: { bind: (element, binding, vnode) => console.log(vnode.data.directives.find(({ name }) => name === 'model').expression) }
  },
  mixins: [createLogger('count')],
  data() {
    return { count: 0, initial: String(this.doubled) }
  },
  computed,
  updated: countCalls(callCount => console.log('updated', callCount)),
  methods: {
    open() {
      const instance = new Base({ propsData: { title: this.count }, created() { console.log('created', this.title) } })
      document.body.appendChild(instance.$mount().$el)
    }
  }
}
</script>
