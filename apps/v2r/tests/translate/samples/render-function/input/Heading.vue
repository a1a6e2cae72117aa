<script>
export default {
  props: { level: { type: Number, default: 1 } },
  data: () => ({ text: '' }),
  methods: {
    anchor(h) {
      return h('router-link', { props: { to: '/' } }, 'Home')
    }
  },
  render(h) {
    const Tag = `h${this.level}`
    return (
      <Tag class="heading" onClick={() => this.$emit('pick')} {...{ attrs: this.$attrs }}>
        Part &amp; parcel {this.$slots.default}
        <input vModel={this.text} v-show={this.level > 1} />
        {this.anchor(h)}
      </Tag>
    )
  }
}
</script>
