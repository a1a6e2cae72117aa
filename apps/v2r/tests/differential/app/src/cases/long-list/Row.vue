<template>
  <li>{{ row.id }} {{ scale }} {{ seen }}</li>
</template>
<script>
export default {
  props: ['row', 'scale'],
  data: () => ({ seen: 0 }),
  watch: {
    scale(now) {
      this.seen += now
    },
  },
}
</script>
