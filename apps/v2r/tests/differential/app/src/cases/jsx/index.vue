<script lang="jsx">
import Entry from './Entry.vue'
import Item from './Item.vue'
export default {
  data: () => ({ count: 0, text: '' }),
  methods: {
    bump() {
      this.count++
    },
    row(n) {
      return <td key={n}>{n * this.count}</td>
    },
  },
  render() {
    const spread = { attrs: { title: 'spread' }, class: 'spread', on: { click: () => console.log('spread') } }
    return (
      <div>
        <button onClick={this.bump} class="own" {...spread}>
          bump {this.count}
        </button>
        <input vModel={this.text} />
        <p vShow={this.count % 2} domPropsInnerHTML={this.text} />
        <table><tbody><tr>{[1, 2].map(this.row)}</tr></tbody></table>
        <Entry vModel={this.count} scopedSlots={{ more: ({ n }) => <b>{n}</b> }}>
          <Item icon={this.count % 2 ? 'odd' : ''} title="plain" />
          <u slot="title">named</u>
        </Entry>
      </div>
    )
  },
}
</script>
