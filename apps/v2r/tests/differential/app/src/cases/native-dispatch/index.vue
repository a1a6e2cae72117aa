<template>
  <div @click="log('page')" @input="log('page input')">
    <div v-track @click.self="log('self')">
      <button @click.stop="log('stopped')">Stop</button>
      <button @click="log('bubbled')">Bubble</button>
      <Chip @click.native.stop="log('native')" />
    </div>
    <div v-swallow><button @click="log('before the swallow')">Swallowed</button></div>
    <div ref="source" @click="log('old parent')">
      <i v-if="marked">mark</i>
      <button ref="tool" @click="marked = !marked">Moved</button>
      <b>last</b>
    </div>
    <div ref="toolbar" @click="log('new parent')"></div>
    <input ref="note" @input="log('input ' + $event.bubbles)" />
    <button @click="notify">Notify</button>
    <p ref="card" @mouseenter="log('enter')" :style="look">Card</p>
    <button @click="strong = !strong">Priority</button>
    <textarea>{{ strong }} text</textarea>
    <select v-model="town"><option v-for="name in towns" :key="name">{{ name }}</option></select>
    <button @click="towns = ['Bath', 'Wells']; town = 'Ely'">{{ town }}</button>
  </div>
</template>

<script>
const Chip = { render: h => h('button', { on: { click: () => console.log('chip') } }, 'Chip') }
const priority = ['!', 'important'].join('')

export default {
  components: { Chip },
  directives: {
    track: { bind: element => element.addEventListener('click', () => console.log('tracked')) },
    swallow: { bind: element => element.addEventListener('click', event => event.stopPropagation()) }
  },
  data: () => ({ marked: false, strong: true, town: 'York', towns: ['York', 'Leeds'] }),
  computed: {
    look() {
      return this.strong ? { color: `red ${priority}`, top: `1px ${priority}` } : { color: 'blue' }
    }
  },
  mounted() {
    this.$refs.toolbar.append(this.$refs.tool)
  },
  methods: {
    log: text => console.log(text),
    notify() {
      this.$refs.note.dispatchEvent(new Event('input'))
      this.$refs.card.dispatchEvent(new MouseEvent('mouseenter'))
    }
  }
}
</script>
