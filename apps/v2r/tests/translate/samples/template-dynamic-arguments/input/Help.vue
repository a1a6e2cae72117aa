<template>
  <div>
    <a :[attribute]="'Help'" @[event]="$emit('open')">Help</a>
  </div>
</template>

<script>
export default {
  props: { attribute: { type: String, default: 'title' }, event: { type: String, default: 'click' } }
}
</script>
