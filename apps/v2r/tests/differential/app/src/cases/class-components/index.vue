<template>
  <div>
    <Stepper v-model="amount" :text.sync="text" />
    <button @click="add">{{ summary }}</button>
  </div>
</template>
<script lang="ts">
import { Component, Provide, Vue } from 'vue-property-decorator'
import Stepper from './Stepper.vue'
import { store, tally } from './store'

@Component({ components: { Stepper } })
export default class Page extends Vue {
  @Provide() theme = 'dark'
  private amount = 1
  private text = 'note'

  get summary() {
    return [tally.count, tally.double, tally.names, store.state]
  }

  async add() {
    await tally.addTwice(this.amount)
    await tally.rename(this.text)
  }
}
</script>
