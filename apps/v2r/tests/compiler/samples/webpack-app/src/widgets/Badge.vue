<template>
  <div class="badge"><b>new</b><p id="inner">inner</p></div>
</template>

<style lang="less" scoped>
@space: 12px;
.badge { padding-left: @space / 2; background: url('~@/assets/small.svg'); }
</style>
