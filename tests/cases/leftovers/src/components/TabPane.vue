<template>
  <section :aria-label="label"><slot /></section>
</template>

<script>
export default {
  props: { label: String }
}
</script>
