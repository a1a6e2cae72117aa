<template>
  <main>
    <component :is="part.default" v-for="(part, path) in parts" :key="path" />
    <p :class="$style.note">{{ gap }} {{ mode }}</p>
    <b :style="{ color: late ? 'red' : 'green' }" @click="late = true">Due</b>
    <form method="post" action="/export"><input type="hidden" name="format" value="csv" /><button /></form>
  </main>
</template>

<script>
import values from './values.module.scss'

const parts = import.meta.glob('./parts/*.vue', { eager: true })

export default {
  data: () => ({ parts, gap: values.gap, mode: import.meta.env.MODE, late: false })
}
</script>

<style module>
.note { padding-left: 7px; }
.note:hover { padding-left: 8px; }
</style>
