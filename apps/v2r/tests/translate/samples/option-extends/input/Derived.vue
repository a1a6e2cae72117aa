<template>
  <h1>{{ label }}</h1>
</template>

<script>
import Base from './Base.vue'

export default {
  extends: Base
}
</script>
