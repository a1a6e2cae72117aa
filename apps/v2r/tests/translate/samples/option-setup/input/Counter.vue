<template>
  <div>
    <button @click="increment">{{ doubled }}</button>
  </div>
</template>

<script>
import { computed, ref } from 'vue'

export default {
  setup() {
    const count = ref(0)
    return { doubled: computed(() => count.value * 2), increment: () => count.value++ }
  }
}
</script>
