<template>
  <div class="frame"><slot /></div>
</template>

<style scoped>
.frame >>> .title,
.frame ::v-deep .body {
  margin: 0;
}
</style>
