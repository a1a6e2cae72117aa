<template>
  <button @click="$emit('change', !checked)">{{ checked }}</button>
</template>

<script>
export default {
  model: { prop: 'checked', event: 'change' },
  props: { checked: Boolean }
}
</script>
