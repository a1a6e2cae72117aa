<template>
  <div>
    <el-upload ref="upload" action="/upload" :data="{ kind: 'note' }" :headers="{ 'X-Token': 't' }" :limit="3" multiple :file-list="stored"
      :before-upload="file => file.name !== 'bad.txt'" :on-change="file => $log('change', file.name, file.status)" :on-exceed="files => $log('exceed', files.length)"
      :on-success="(answer, file, all) => $log('success', answer, all.length)" :on-remove="(file, all) => $log('remove', file.name, all.length)">
      <el-button>Choose</el-button>
      <div slot="tip">Small files</div>
    </el-upload>
  </div>
</template>

<script>
export default {
  data: () => ({
    stored: [{ name: 'old.txt', uid: 1, status: 'success' }]
  })
}
</script>
