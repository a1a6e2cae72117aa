import Vue from 'vue'

export function createLogger(label) {
  return { watch: { count(value) { console.log(label, value) } } }
}
export const computed = { doubled() { return this.count * 2 } }

export default Vue.extend({
  props: ['title'],
  data: () => ({ count: 0 }),
  methods: { describe() { return 'base' } },
  render(h) {
    return h('button', { on: { click: () => this.count++ } }, `${this.title} ${this.describe()} ${this.count}`)
  }
})
