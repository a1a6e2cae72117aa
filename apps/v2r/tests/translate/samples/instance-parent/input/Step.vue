<template>
  <div>
    <button @click="$parent.next()">Next</button>
  </div>
</template>
