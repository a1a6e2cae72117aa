<template>
  <div>
    <p v-show="visible" style="color: red">Hint</p>
  </div>
</template>

<script>
export default {
  props: { visible: Boolean }
}
</script>
