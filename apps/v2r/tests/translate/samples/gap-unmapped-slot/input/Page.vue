<template>
  <div>
    <acme-button><template #icon>*</template></acme-button>
  </div>
</template>
