<template>
  <Box class="outer" lang="en"><Field v-bind="$attrs" v-on="$listeners" /></Box>
</template>
<script>
import Box from './Box.vue'
import Field from './Field.vue'
export default { components: { Box, Field } }
</script>
