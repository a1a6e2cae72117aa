<template>
  <div>
    <Relay @relayed="show" />
    <input placeholder="Text" @input="show" />
    <p @click="show">
      <button @click="stop">Stop</button>
    </p>
    <p style="padding: 20px; border: 3px solid" @mouseenter="showBoundary"><button>Inside</button></p>
    <p>{{ description }}</p>
    <p>{{ boundary }}</p>
  </div>
</template>
<script>
import Relay from './Relay.vue'
import { describeEvent } from './describe'

export default {
  components: { Relay },
  data: () => ({ description: '', boundary: '' }),
  methods: {
    show(event) {
      this.description = describeEvent(event)
    },
    showBoundary(event) {
      this.boundary = `${event.target.localName} ${event.bubbles} ${event.offsetY}`
    },
    stop(event) {
      this.description = 'stopped'
      event.stopImmediatePropagation()
    },
  },
}
</script>
