<template>
  <div>
    <el-button type="primary" icon="el-icon-search" :loading="busy" @click="$log('click')">Find</el-button>
    <el-button-group><el-button @click="busy = true">确定</el-button><el-button disabled>Off</el-button></el-button-group>
    <div @click="$log('outer')"><el-button type="text" @click.stop="$log('inner')">Inner</el-button></div>
    <el-link type="primary" @click="$log('link')">Details</el-link>
    <el-link disabled @click="$log('dead link')">Gone</el-link>
    <el-icon name="edit" /><i :class="'el-icon-' + icon" id="glyph" />
    <el-tag v-for="tag in tags" :key="tag" closable @click="$log('tag', tag)" @close="tags = tags.filter(t => t !== 'beta tag')">{{ tag }}</el-tag>
    <el-alert title="Careful" description="It is hot" type="warning" show-icon @close="$log('alert closed')" />
    <el-page-header content="Order" @back="$log('back')" />
  </div>
</template>

<script>
export default {
  data: () => ({
    busy: false, tags: ['alpha tag', 'beta tag'], icon: 'setting'
  })
}
</script>
