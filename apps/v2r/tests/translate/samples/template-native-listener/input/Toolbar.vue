<template>
  <div>
    <Icon @click.native="$emit('pick')" />
  </div>
</template>

<script>
import Icon from './Icon.vue'

export default {
  components: { Icon }
}
</script>
