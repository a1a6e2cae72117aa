<template>
  <div>
    <transition name="fade"><p v-if="visible">Saved</p></transition>
  </div>
</template>

<script>
export default {
  props: { visible: Boolean }
}
</script>
