<template>
  <div>
    <p>{{ label }} {{ size }} {{ colors.length }} {{ closable }}</p>
  </div>
</template>

<script>
export default {
  props: {
    label: { type: String, required: true },
    size: [Number, String],
    colors: { type: Array, default: () => [] },
    closable: Boolean
  }
}
</script>
