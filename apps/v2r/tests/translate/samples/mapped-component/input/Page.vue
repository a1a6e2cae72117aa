<template>
  <div>
    <acme-button type="primary" @press="$emit('save')" />
  </div>
</template>
