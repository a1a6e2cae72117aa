<template>
  <div>
    <button @click="on = !on">toggle</button>
    <Field label="A" class="wide" placeholder="p" :readonly="on" :max-size="on ? 1 : null" data-x="1" @input="note" @change="note" />
    <Box :class="{ on }" title="passed" :style="on && 'color: blue'" :aria-busy="on" :tabindex="on ? 0 : undefined" id="box" />
    <Box v-show="on" data-control @click.native="note" @click="never" />
    <Outer label="B" name="deep" type="password" :title="String(on)" @input="note" />
    <Flags on text either />
    <Flags :on="on" off="off" :size="undefined" :list="null" />
    <p v-bind="on ? { id: 'a', class: 'x', hidden: true } : { title: 't', style: { top: 0 } }" class="y" :[name]="on"></p>
    <svg viewBox="0 0 1 1"><use xlink:href="#a" :stroke-width="on ? 1 : 2" /></svg>
  </div>
</template>
<script>
import Box from './Box.vue'
import Field from './Field.vue'
import Flags from './Flags.vue'
import Outer from './Outer.vue'
export default {
  components: { Box, Field, Flags, Outer },
  data: () => ({ on: false, name: 'data-on' }),
  methods: { note: event => console.log(event.type, event.target.value), never: () => console.log('never') },
}
</script>
