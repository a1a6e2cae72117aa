<template>
  <div>
    <p v-else>No v-if precedes this.</p>
  </div>
</template>
