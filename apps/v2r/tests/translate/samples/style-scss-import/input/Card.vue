<template>
  <div class="card">Card</div>
</template>

<style lang="scss">
@import './colors';

.card {
  color: $accent;
}
</style>
