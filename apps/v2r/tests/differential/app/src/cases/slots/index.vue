<template>
  <div>
    <button @click="on = !on">toggle</button>
    <Panel />
    <Panel><b v-if="on" slot="title">old</b><i slot="title">second</i><u slot="row-1" slot-scope="{ row }">{{ row }} {{ on }}</u></Panel>
    <Panel v-slot="{ count, bump }"><button @click="bump">{{ count }} {{ on }}</button></Panel>
    <Panel><template v-if="on" #title>new</template><template #[`row-${on?1:2}`]="{ row = 0 }">dynamic {{ row }}</template></Panel>
    <Panel><span v-if="on">only when on</span></Panel>
    <Relay><template #row-2="scope">relayed {{ scope.row }} {{ on }}</template></Relay>
  </div>
</template>
<script>
import Panel from './Panel.vue'
import Relay from './Relay.vue'
export default { components: { Panel, Relay }, data: () => ({ on: false }) }
</script>
