<template>
  <tab-set>
    <tab-pane label="Delivery">Parcels leave within two days.</tab-pane>
    <tab-pane label="Returns">Send it back within a month.</tab-pane>
  </tab-set>
</template>

<script>
import TabPane from '../components/TabPane.vue'
import TabSet from '../components/TabSet.vue'

export default {
  components: { TabPane, TabSet }
}
</script>
