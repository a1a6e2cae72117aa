<template>
  <div>
    <Heading text="Counter" />
    <p>Count: {{ count }}</p>
    <button @click="add">Add</button>
  </div>
</template>

<script>
import Heading from '../components/Heading.vue'

export default {
  components: { Heading },
  data() {
    return { count: 0 }
  },
  methods: {
    add() {
      this.count += 1
      sessionStorage.setItem('count', String(this.count))
    }
  }
}
</script>
