<template>
  <div>
    <input @keyup.enter="$emit('submit')" @keydown.ctrl.esc="$emit('cancel')" />
  </div>
</template>
