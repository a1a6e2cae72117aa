<template>
  <ul :class="className">
    <li v-for="(each, key) in children" :key="key" @click="render(each); $emit('delete', key)">
      {{ each.name }} {{ props.label }} {{ this.default }} {{ created }} {{ data.length }} {{ refs }}
    </li>
    <li v-for="vm in [1, 2]" :key="vm" @click="seen = new Map([[vm, $event.type]])">{{ vm }} {{ watch }}</li>
  </ul>
</template>

<script>
export default {
  name: 'Map',
  props: { children: Array, className: String, props: Object, default: String },
  data() {
    return { created: 'never', data: [], refs: 0, seen: null }
  },
  computed: {
    watch() {
      return this.data.length
    }
  },
  created() {
    this.created = 'now'
  },
  methods: {
    render(item) {
      this.data.push(item)
    },
    delete(key) {
      this.$delete(this.children, key)
    }
  }
}
</script>
