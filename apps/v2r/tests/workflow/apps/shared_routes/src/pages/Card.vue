<template>
  <p>Card</p>
</template>
