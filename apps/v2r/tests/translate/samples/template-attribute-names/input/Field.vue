<template>
  <div>
    <label for="code" tabindex="0" aria-label="Code" data-kind="text">Code</label>
    <input id="code" readonly maxlength="4" autocomplete="off" />
  </div>
</template>
