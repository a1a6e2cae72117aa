<template>
  <div>
    <Toggle v-model="enabled" />
  </div>
</template>

<script>
import Toggle from './Toggle.vue'

export default {
  components: { Toggle },
  data: () => ({ enabled: false })
}
</script>
