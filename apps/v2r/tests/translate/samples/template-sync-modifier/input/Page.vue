<template>
  <div>
    <Drawer :open.sync="open" />
  </div>
</template>

<script>
import Drawer from './Drawer.vue'

export default {
  components: { Drawer },
  data: () => ({ open: true })
}
</script>
