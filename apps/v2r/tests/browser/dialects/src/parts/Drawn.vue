<script>
export default {
  render() {
    return <p {...{ attrs: { title: 'spread' } }}>jsx</p>
  }
}
</script>
