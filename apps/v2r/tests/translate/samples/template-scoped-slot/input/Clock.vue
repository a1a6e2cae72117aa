<template>
  <p><slot :hour="12">Noon</slot></p>
</template>
