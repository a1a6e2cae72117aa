<template>
  <h2>Stock</h2>
</template>
