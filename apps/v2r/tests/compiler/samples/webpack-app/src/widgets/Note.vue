<template>
  <div class="note"><b>note</b></div>
</template>

<style lang="stylus" scoped>
  @import '~@/styles/sizes'
  .note
    padding-left $wide
</style>
