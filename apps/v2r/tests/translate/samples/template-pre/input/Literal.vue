<template>
  <div>
    <code v-pre>{{ name }}</code>
  </div>
</template>
