<template>
  <div>
    <font-awesome-icon id="plain" ref="plain" icon="wedge" class="tinted" :style="{ opacity: 0.5 }" aria-label="Wedge" @click="report" />
    <font-awesome-icon :icon="icon" :size="isLarge ? '3x' : null" rotation="90" fixed-width border />
    <font-awesome-icon icon="fa-solid fa-wedge" flip="both" pull="right" inverse swap-opacity />
    <font-awesome-icon icon="wedge" transform="shrink-4 left-2" mask="square" title="Masked" />
    <font-awesome-icon v-show="isLarge" icon="wedge" :transform="{ rotate: 30 }" />
    <font-awesome-icon icon="missing" />
    <fa-icon :icon="{ prefix: 'fas', iconName: 'square' }" fixed-width />
    <p style="display: none">
      <font-awesome-icon icon="wedge" spin spin-pulse spin-reverse pulse beat beat-fade fade bounce shake flash flip list-item />
      <font-awesome-icon icon="square" symbol="reused" />
    </p>
    <font-awesome-layers class="fa-2x" fixed-width @click="report">
      <font-awesome-icon icon="square" />
      <font-awesome-icon icon="wedge" inverse />
    </font-awesome-layers>
    <button @click="isLarge = !isLarge">size</button>
    <button @click="icon.splice(1, 1, 'square')">mutate</button>
  </div>
</template>
<script>
import { FontAwesomeLayers } from '@fortawesome/vue-fontawesome'
export default {
  components: { FontAwesomeLayers },
  data: () => ({ icon: ['fas', 'wedge'], isLarge: false }),
  methods: {
    report(event) {
      console.log(event.type, event.currentTarget.localName, this.$refs.plain.id)
    },
  },
}
</script>
<style scoped>
.tinted { color: teal; }
</style>
