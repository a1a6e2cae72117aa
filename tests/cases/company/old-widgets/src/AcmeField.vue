<template>
  <label class="acme-field">
    <span>{{ caption }}</span>
    <input :value="value" @input="$emit('input', $event.target.value)" />
  </label>
</template>

<script>
export default {
  name: 'AcmeField',
  props: { value: String, caption: String }
}
</script>
