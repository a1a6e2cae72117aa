<template>
  <i>*</i>
</template>
