<template>
  <div>
    <Clock v-slot="{ hour }">It is {{ hour }}</Clock>
  </div>
</template>

<script>
import Clock from './Clock.vue'

export default {
  components: { Clock }
}
</script>
