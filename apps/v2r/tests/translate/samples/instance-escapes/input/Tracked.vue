<template>
  <div>
    <p>{{ count }}</p>
  </div>
</template>

<script>
export default {
  data: () => ({ count: 0 }),
  mounted() {
    console.log(this)
  }
}
</script>
