<template>
  <div>
    <div @click="$log('outer')">
      <el-tooltip content="Hint" v-model="hinted"><el-button>Hover</el-button></el-tooltip>
      <el-popover v-model="shown" title="Pop" @show="$log('show')" @hide="$log('hide')">
        <el-button @click="shown = false">Shut</el-button><el-button slot="reference">Popover</el-button>
      </el-popover>
      <el-popconfirm title="Really?" @confirm="$log('confirm')" @cancel="$log('cancel')"><el-button slot="reference">Delete</el-button></el-popconfirm>
    </div>
    <el-popover ref="far" content="From afar" /><el-button v-popover:far>Directive</el-button>
    <el-dropdown trigger="click" @command="$log('command', $event)" @visible-change="$log('menu', $event)">
      <span>Actions</span>
      <el-dropdown-menu slot="dropdown">
        <el-dropdown-item :command="{ id: 1 }">First</el-dropdown-item>
        <el-dropdown-item disabled>Never</el-dropdown-item>
        <a><el-dropdown-item @click.native="wrapped = true">Wrapped</el-dropdown-item></a>
      </el-dropdown-menu>
    </el-dropdown>
  </div>
</template>

<script>
export default {
  data: () => ({
    wrapped: false, hinted: false, shown: false
  })
}
</script>
