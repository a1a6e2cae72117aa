export default {
  functional: true,
  render: (h, { children }) => h('transition', { props: { name: 'fade' }, on: { beforeEnter: () => console.log('entering') } }, children),
}
