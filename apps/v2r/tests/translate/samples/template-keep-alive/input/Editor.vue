<template>
  <textarea></textarea>
</template>
