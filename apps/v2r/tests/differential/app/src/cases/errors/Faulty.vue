<template>
  <p>{{ item.name.length }}<button @click="fail">fail</button><button @click="reject">reject</button></p>
</template>
<script>
export default {
  props: ['item'],
  mounted() {
    throw new Error('in mounted')
  },
  methods: {
    fail() {
      throw new Error('in handler')
    },
    async reject() {
      throw new Error('in promise')
    },
  },
}
</script>
