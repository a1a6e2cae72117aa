<template>
  <div>
    <p v-if="count === 0">Empty</p>
    <p v-else-if="count === 1">One</p>
    <p v-else>Many</p>
    <b v-if="count">Not zero</b>
  </div>
</template>

<script>
export default {
  props: { count: { type: Number, required: true } }
}
</script>
