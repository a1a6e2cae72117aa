<template>
  <button @click="emit('update:size', size + 1)">{{ size }} {{ theme }} {{ attrs.title }} {{ Object.keys(slots) }}<slot /></button>
</template>
<script setup>
import { inject, onBeforeUnmount, onMounted, onUnmounted, toRefs, useAttrs, useSlots, watch } from 'vue'

const props = defineProps({ size: Number })
const emit = defineEmits(['update:size'])
const [attrs, slots, theme] = [useAttrs(), useSlots(), inject('theme', 'none')]
watch(toRefs(props).size, now => console.log('size', now), { flush: 'post' })
onMounted(() => console.log('child mounted'))
onBeforeUnmount(() => console.log('leaving'))
onUnmounted(() => console.log('left'))
defineExpose({ hello: () => 'hello' })
</script>
