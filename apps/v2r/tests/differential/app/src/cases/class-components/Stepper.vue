<template>
  <p><button ref="button" @click="step(2)">{{ amount }} {{ unit }} {{ theme }} {{ label }} {{ greet() }}</button><button @click="note += '!'">{{ note }}</button></p>
</template>
<script lang="ts">
import { Component, Emit, Inject, Mixins, Model, Prop, PropSync, Ref, Vue, Watch } from 'vue-property-decorator'

@Component
class Greeting extends Vue {
  greeting = 'hello'
  greet() {
    return this.greeting
  }
}

@Component({ name: 'Stepper' })
export default class extends Mixins(Greeting) {
  @Model('change', { type: Number }) readonly amount!: number
  @Prop({ default: 'kg' }) readonly unit!: string
  @PropSync('text') note!: string
  @Inject() readonly theme!: string
  @Ref() readonly button!: HTMLElement

  get label() {
    return `${this.amount}${this.unit}`
  }

  @Watch('amount', { immediate: true })
  onAmount(now: number, before?: number) {
    console.log(before, now, this.button?.tagName)
  }

  @Emit('change')
  step(by: number) {
    return this.amount + by
  }
}
</script>
