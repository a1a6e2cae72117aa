<template>
  <h2>Returns</h2>
</template>
