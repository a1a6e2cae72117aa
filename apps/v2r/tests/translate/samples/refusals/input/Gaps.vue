<template>
  <div v-tooltip="hint">
    <date-picker v-model="day" />
    <fancy-table :rows="rows">Empty</fancy-table>
    <p>{{ day | fromNow }} {{ rows[ }}</p>
  </div>
</template>

<script>
import DatePicker from 'vue2-datepicker'
import { load } from '../outside'

export default {
  components: { DatePicker },
  delimiters: ['[[', ']]'],
  data: () => ({ day: null, rows: load(), hint: 'Pick one' }),
  mounted() {
    this.$ga.page(this._vnode.tag)
  }
}
</script>

<graphql>
query { rows }
</graphql>
