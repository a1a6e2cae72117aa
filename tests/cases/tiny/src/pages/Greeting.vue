<template>
  <div>
    <Heading text="Greeting" />
    <p>Good morning</p>
  </div>
</template>

<script>
import Heading from '../components/Heading.vue'

export default {
  components: { Heading }
}
</script>
