<script lang="jsx">
export default {
  functional: true,
  props: { icon: { type: String, default: '' }, title: String },
  render(h, context) {
    const nodes = []
    if (context.props.icon) nodes.push(<i class={[context.props.icon, 'icon']} />)
    nodes.push(<span>{context.props.title}</span>)
    return nodes
  },
}
</script>
