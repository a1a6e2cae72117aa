<template><button @click="$emit('relayed', $event)">Relay</button></template>
