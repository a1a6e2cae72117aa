<template>
  <ul><slot /></ul>
</template>
<script>
export default {
  name: 'List',
  data: () => ({ chosen: null }),
  methods: {
    titles() {
      return this.$children.map(child => child.title)
    },
  },
}
</script>
