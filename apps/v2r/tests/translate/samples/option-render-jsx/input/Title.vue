<script>
export default {
  props: { text: String },
  render() {
    return <h1 class="title" onClick={() => this.$emit('pick')}>{this.text}</h1>
  }
}
</script>
