<template>
  <li>
    <component :is="node.link ? 'a' : icon" v-bind="node.attrs" @click.stop.prevent="search" />
    <tree v-for="child in node.children" :key="child.id" :node="child" @hook:mounted="count++" />
  </li>
</template>

<script>
import { debounce } from './timing'
import { mapGetters, mapState } from 'vuex'

export default {
  name: 'tree',
  components: { LazyIcon: () => import('./Icon.vue') },
  props: { node: { type: Object, validator: node => 'id' in node } },
  data() {
    const first = this.node.id
    return {
      first, // Never changes.
      count: 0,
      icon: 'lazy-icon'
    }
  },
  computed: {
    ...mapGetters('files', ['total']),
    ...mapState({ owner: state => state.user.name })
  },
  watch: {
    // Either may come first.
    'node.id': ['reset', function (id, before) { this.log(id) }]
  },
  methods: {
    search: debounce(function () {
      this.log(this.node.id)
    }, 200),
    reset() {
      const { node, count } = this
      const self = this
      setTimeout(function () {
        self.count = self.node === node ? count : 0
      })
    },
    log(id, detail) {
      this.timer = this[`on${id}`]
    }
  }
}
</script>
