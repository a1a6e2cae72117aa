<template>
  <button :disabled="!open" @click="$emit('update:open', false)">Close</button>
</template>

<script>
export default {
  props: { open: Boolean }
}
</script>
