<template>
  <button @click="increment">{{ count }} {{ width }} {{ size }} <Unit /></button>
</template>

<script>
import { createField, createSizeMixin, data, methods, mounted, provide, watch } from './options'
import Unit from './Unit'

const components = { Unit }
const mixins = [createField('width'), createSizeMixin(3)]

export default { components, mixins, data, methods, mounted, provide, watch }
</script>
