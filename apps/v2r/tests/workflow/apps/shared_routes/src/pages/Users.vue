<template>
  <div><p>Users</p><router-view /></div>
</template>
