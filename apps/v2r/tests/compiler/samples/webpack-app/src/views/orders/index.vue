<template>
  <h2>Orders</h2>
</template>
