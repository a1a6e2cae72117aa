<template>
  <div>
    <p v-once>{{ name }}</p>
  </div>
</template>

<script>
export default {
  props: { name: String }
}
</script>
