<template>
  <div>
    <p>The die shows {{ face }}</p>
    <button @click="roll">Roll</button>
  </div>
</template>

<script>
const faces = [4, 1, 6, 2]
let rolls = 0

export default {
  computed: {
    face() {
      return faces[rolls % faces.length]
    }
  },
  methods: {
    roll() {
      rolls += 1
      this._computedWatchers.face.dirty = true
      this.$forceUpdate()
    }
  }
}
</script>
