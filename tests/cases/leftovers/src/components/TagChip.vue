<template>
  <li>
    <slot />
    <button @click="remove">Remove</button>
  </li>
</template>

<script>
export default {
  methods: {
    remove() {
      this.$emit('remove', this.$vnode.key)
    }
  }
}
</script>
