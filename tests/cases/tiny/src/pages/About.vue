<template>
  <p>关于我们</p>
</template>
