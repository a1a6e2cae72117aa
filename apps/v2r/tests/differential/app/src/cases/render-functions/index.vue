<script>
import { Counter, Heading, Numbered, Only, Pair, Passing } from './parts'
export default {
  components: { Heading },
  directives: { mark: (element, { value, arg }) => element.setAttribute(`data-${arg}`, value) },
  provide: { theme: 'dark' },
  data: () => ({ level: 1, text: 'a', count: 0 }),
  render(h) {
    const input = { domProps: { value: this.text }, attrs: { title: this.text }, on: { input: event => (this.text = event.target.value) }, ref: 'input' }
    return h('div', { attrs: { id: 'root' }, style: { fontSize: `${this.level}px` } }, [
      h('button', { on: { click: () => (this.level = (this.level % 3) + 1), '~click': () => console.log('once') } }, 'level'),
      h('heading', { props: { level: this.level }, attrs: { 'data-control': 1 }, class: 'passed', nativeOn: { click: this.report }, scopedSlots: { extra: ({ level }) => h('small', level) } }, [
        'text',
        h('em', { slot: 'note' }, 'note'),
        0,
        false,
      ]),
      h(Passing, { props: { level: this.level }, attrs: { title: 'kept' }, class: 'through' }, 'passing'),
      h('dl', [h(Pair, { props: { term: 't', strong: '' }, on: { click: () => console.log('term') } }, [this.text])]),
      h('input', input),
      h('p', { domProps: { innerHTML: `<b>${this.level}</b>` }, directives: [{ name: 'mark', arg: 'level', value: this.level }, { name: 'show', value: this.level > 1 }] }),
      h(Only, { class: 'only' }, [h('span', 'first'), h('span', 'second')]),
      h(Numbered, [h('b', 'x'), ' ', h('i', 'y')]),
      h(Counter, { model: { value: this.count, callback: value => (this.count = value) } }),
      this.level === 2 ? h() : h('hr'),
      h('p', { attrs: { 'data-colour': '' }, staticClass: 'tinted' }),
    ])
  },
  methods: {
    report() {
      console.log(this.$refs.input.value)
    },
  },
}
</script>
<style scoped>
.tinted {
  color: rgb(1, 2, 3);
}
</style>
