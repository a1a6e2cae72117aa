<template>
  <div>
    <button @click.stop="note('stopped')">stopped</button>
    <p @click="note('row')"><button @click="note('passed on')">passed on</button></p>
    <p @input="note('input above')" @change="note('change above')"><input v-model="text" @input="note(text)" /></p>
    <button @click="poke">custom events</button>
    <button @click="listenLate">late listeners</button>
    <span ref="target" @input="note('input')" @keyup.enter="note('enter')" @my-event="note($event.detail)"></span>
  </div>
</template>
<script>
export default {
  data: () => ({ text: '' }),
  mounted() {
    for (const target of [document.body, document, window]) target.addEventListener('click', () => console.log('outside'))
  },
  methods: {
    note: text => console.log(text),
    listenLate() {
      const removed = () => console.log('removed')
      document.body.addEventListener('click', () => console.log('late'), { once: true })
      document.body.addEventListener('click', removed)
      document.body.removeEventListener('click', removed)
    },
    poke() {
      const { target } = this.$refs
      target.dispatchEvent(new Event('input', { bubbles: true }))
      target.dispatchEvent(new KeyboardEvent('keyup', { key: 'Enter', keyCode: 13, bubbles: true }))
      target.dispatchEvent(new CustomEvent('my-event', { detail: 'mine' }))
    },
  },
}
</script>
