<template>
  <div>
    <form @submit.prevent="save"><button @click.stop="save">Save</button></form>
    <p @click.self="save">Self</p>
    <button @click.once="save">Once</button>
  </div>
</template>

<script>
export default {
  methods: {
    save() {
      this.$emit('save')
    }
  }
}
</script>
