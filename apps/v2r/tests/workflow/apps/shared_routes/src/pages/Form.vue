<template>
  <p>Form</p>
</template>
