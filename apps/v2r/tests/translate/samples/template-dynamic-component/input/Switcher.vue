<template>
  <div>
    <component :is="compact ? 'Short' : 'Long'" />
  </div>
</template>

<script>
import Long from './Long.vue'
import Short from './Short.vue'

export default {
  components: { Long, Short },
  props: { compact: Boolean }
}
</script>
