<template>
  <p><button @click="count++">{{ count }}</button><Shown v-if="count % 3" :count="count" @seen="seen = $event" />{{ seen }}</p>
</template>
<script>
import Shown from './Shown.vue'
export default { components: { Shown }, data: () => ({ count: 0, seen: '' }) }
</script>
