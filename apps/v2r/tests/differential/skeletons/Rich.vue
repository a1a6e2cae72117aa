<template>
  <div><!-- content --></div>
</template>
<script>
import Child from './Child.vue'
export default {
  components: { Child },
  data: () => ({ n: 1, s: 'a', flag: false, last: 2, box: { a: 0 }, list: [{ id: 1, done: false }, { id: 2, done: true }] }),
  computed: {
    total() {
      return this.list.filter(item => item.done).length + this.box.a
    },
    first() {
      return this.list[0]
    },
    both: {
      get() {
        return this.n + this.total
      },
      set(value) {
        this.n = value - this.total
      },
    },
  },
  watch: { /* watchers */ },
  methods: {
    note: (...values) => console.log(...values),
    describe(value) {
      return `${this.s}${value}`
    },
    async afterAwait() {
      this.n++
      await null
      this.note('awaited', this.both)
      this.flag = !this.flag
    },
    afterTimer() {
      setTimeout(() => (this.s += this.n), 10)
    },
  },
}
</script>
