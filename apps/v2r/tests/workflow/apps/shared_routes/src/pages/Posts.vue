<template>
  <div><p>Posts</p><PostSummary /><Card /></div>
</template>

<script>
import Card from './Card.vue'
import PostSummary from './Summary.vue'

export default { components: { Card, PostSummary } }
</script>
