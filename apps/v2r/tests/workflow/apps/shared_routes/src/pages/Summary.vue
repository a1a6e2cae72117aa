<template>
  <p>Summary</p>
</template>
