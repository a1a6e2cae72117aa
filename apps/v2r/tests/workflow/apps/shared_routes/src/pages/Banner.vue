<template>
  <p>Banner</p>
</template>
