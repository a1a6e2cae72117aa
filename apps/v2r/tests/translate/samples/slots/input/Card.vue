<template>
  <section><slot name="head">No title</slot><slot :open="true" /><slot name="foot" /></section>
</template>

<style scoped>
h2 { margin: 0; }
</style>
