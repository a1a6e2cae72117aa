<template>
  <div>
    <Panel>
      <h1 slot="title">Title</h1>
      <template slot="footer" slot-scope="scope">{{ scope.year }}</template>
    </Panel>
  </div>
</template>

<script>
import Panel from './Panel.vue'

export default {
  components: { Panel }
}
</script>
