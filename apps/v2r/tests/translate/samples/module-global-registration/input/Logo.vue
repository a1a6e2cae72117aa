<template>
  <b>Logo</b>
</template>
