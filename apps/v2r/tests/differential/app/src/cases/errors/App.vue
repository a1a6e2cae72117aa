<template>
  <div><button @click="item.name = item.name ? null : 'back'">break</button><Faulty :item="item" />{{ item }}</div>
</template>
<script>
import Faulty from './Faulty.vue'
export default {
  components: { Faulty },
  data: () => ({ item: { name: 'ok' } }),
  errorCaptured(error) {
    console.log('captured', error.message)
    return error.message !== 'in mounted'
  },
}
</script>
