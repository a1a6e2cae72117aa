<template>
  <div>
    <acme-button @long-press="$emit('save')" />
  </div>
</template>
