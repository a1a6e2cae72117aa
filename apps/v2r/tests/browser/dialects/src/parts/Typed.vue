<template>
  <p class="typed">{{ label }}</p>
</template>

<script lang="ts">
import Vue from 'vue'

export default Vue.extend({
  computed: {
    label(): string {
      return (['typed'] as string[]).map(<T>(word: T): T => word).join()
    }
  }
})
</script>

<style lang="less" scoped>
@side: 10px;
.typed { padding-top: @side / 2; }
</style>
