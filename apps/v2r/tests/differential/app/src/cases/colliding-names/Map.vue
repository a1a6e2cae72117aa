<template>
  <p>{{ children }} {{ slots }} {{ className }} {{ props }} {{ refs }} {{ emit }} {{ state }} {{ watch }} <slot /><button @click="remove">remove</button></p>
</template>
<script>
export default {
  name: 'Map',
  props: ['children', 'slots', 'className', 'default', 'onDone'],
  data: () => ({ props: 'p', refs: 'r', emit: 'e', state: new Map([[1, 2]]).size }),
  computed: {
    watch() {
      return this.default + this.props
    },
  },
  methods: {
    delete() {
      this.props += '!'
      this.onDone('prop')
      this.$emit('delete', this.refs)
    },
    remove() {
      this.delete()
    },
    render: () => console.log('a method'),
  },
}
</script>
