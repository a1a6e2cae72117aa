<template>
  <card>
    <h2 v-if="draft" slot="head">Draft</h2>
    <h2 v-else slot="head">Final</h2>
    <template v-for="name in columns" #[name]="{ row = {} }">{{ row[name] }}</template>
    <template v-if="draft" v-slot:foot>Unsaved</template>
    <template v-else #note>Saved</template>
    <span v-if="draft" slot="badge" slot-scope="{ size }">{{ size }}</span>
    <!-- Passed through. -->
    <card v-slot="{ open }"><slot :open="open" /></card>
  </card>
</template>

<script>
import card from './Card.vue'

export default { components: { card }, props: ['draft', 'columns'] }
</script>
