<template>
  <div>
    <button @click="increment()">{{ count }}</button>
  </div>
</template>

<script>
import { mapMutations, mapState } from 'vuex'

export default {
  computed: mapState(['count']),
  methods: mapMutations(['increment'])
}
</script>
