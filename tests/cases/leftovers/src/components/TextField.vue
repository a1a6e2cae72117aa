<template>
  <label class="field">{{ label }} <input v-model="text" /> {{ text.length }} letters</label>
</template>

<script>
export default {
  props: { label: String },
  data() {
    return { text: 'unset' }
  },
  methods: {
    clear() {
      this.text = ''
    }
  }
}
</script>
