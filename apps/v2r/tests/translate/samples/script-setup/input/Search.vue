<script setup lang="ts">
import { computed, ref } from 'vue'
import Hit from './Hit.vue'

const props = withDefaults(defineProps<{ items: string[]; exact?: boolean; limit?: number }>(), { limit: 5 })
const emit = defineEmits(['open'])

// What was typed.
const query = ref('')
const hits = computed(() => props.items.filter(item => item.includes(query.value)).slice(0, props.limit))
const vFocus = { inserted: (el: HTMLElement) => el.focus() }

defineExpose({ query })
</script>

<template>
  <div>
    <input v-model="query" v-focus />
    <Hit v-for="hit in hits" :key="hit" :text="hit" wide @click.native="emit('open', hit)" />
  </div>
</template>
