<template lang="pug">
p.indented(v-if="true") pug
</template>

<style lang="stylus">
.indented
  padding-right 9px
</style>
