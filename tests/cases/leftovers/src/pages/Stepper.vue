<template>
  <div>
    <p>Count: {{ count }}</p>
    <button @click="add">Add</button>
  </div>
</template>

<script>
export default {
  data() {
    return { count: 0 }
  },
  methods: {
    add() {
      const step = this._vnode.tag === 'div' ? 2 : 1
      this.count += step
    }
  }
}
</script>
