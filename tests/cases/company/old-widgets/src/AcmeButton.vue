<template>
  <button type="button" :class="['acme-button', kind, { ripple }]" :disabled="disabled" @click="$emit('press')">
    <slot />
  </button>
</template>

<script>
export default {
  name: 'AcmeButton',
  props: {
    // plain, main or warning
    kind: { type: String, default: 'plain' },
    disabled: Boolean,
    // An animation on each press.
    ripple: Boolean
  }
}
</script>
