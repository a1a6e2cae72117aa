<template>
  <div>
    <input v-focus />
  </div>
</template>

<script>
export default {
  directives: { focus: { inserted: (element) => element.focus() } }
}
</script>
