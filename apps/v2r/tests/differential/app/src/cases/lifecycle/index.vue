<template>
  <div>
    <button @click="count++">count</button>
    <button @click="shown = !shown">toggle</button>
    <button @click="round++">replace</button>
    <button @click="other++">other</button>
    <button @click="$forceUpdate()">force</button>
    {{ other }}
    <Branch v-if="shown" :key="round" :label="'branch ' + round" :count="count" @hook:mounted="heard" />
  </div>
</template>
<script>
import Branch from './Branch.vue'
import trace from './trace'
export default {
  components: { Branch },
  mixins: [trace],
  data: () => ({ label: 'page', count: 0, shown: true, round: 0, other: 0 }),
  methods: { heard: () => console.log('heard') },
}
</script>
