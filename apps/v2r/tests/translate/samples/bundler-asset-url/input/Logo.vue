<template>
  <div>
    <img src="./logo.svg" alt="Static" />
    <img :src="require('./logo.svg')" alt="Required" />
  </div>
</template>
