<template>
  <div>
    <button @click="$toast('Saved')">Save</button>
  </div>
</template>
