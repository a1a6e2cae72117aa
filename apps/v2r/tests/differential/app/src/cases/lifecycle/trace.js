const hooks = ['beforeCreate', 'created', 'beforeMount', 'mounted', 'beforeUpdate', 'updated', 'beforeDestroy', 'destroyed']

export default {
  created() {
    for (const hook of hooks.slice(2)) this.$on(`hook:${hook}`, () => console.log(this.label, hook))
    console.log(this.label, 'created')
  },
}
