<template>
  <div>
    <p>{{ 5 | currency }}</p>
  </div>
</template>
