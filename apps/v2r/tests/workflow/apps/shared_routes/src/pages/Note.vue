<template>
  <p>Note</p>
</template>
