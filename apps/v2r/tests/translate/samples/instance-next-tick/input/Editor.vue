<template>
  <div>
    <p v-if="editing">Editing</p>
    <button @click="edit">Edit</button>
  </div>
</template>

<script>
export default {
  data: () => ({ editing: false }),
  methods: {
    edit() {
      this.editing = true
      this.$nextTick(() => this.$emit('ready'))
    }
  }
}
</script>
