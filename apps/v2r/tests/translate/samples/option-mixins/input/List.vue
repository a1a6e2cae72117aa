<template>
  <div>
    <button @click="nextPage">{{ page }}</button>
  </div>
</template>

<script>
import paging from './paging'

export default {
  mixins: [paging]
}
</script>
