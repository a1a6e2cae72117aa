<template>
  <div>
    <el-radio-group v-model="role" @change="$log('role', $event)"><el-radio :label="1">Clerk</el-radio><el-radio :label="null">Nobody</el-radio></el-radio-group>
    <el-radio-group v-model="span"><el-radio-button label="Day" /><el-radio-button label="Week" /></el-radio-group>
    <el-radio v-model="lone" label="x" @change="$log('lone', $event)">Lone</el-radio>
    <el-checkbox v-model="agreed" :true-label="1" :false-label="0" @change="$log('agreed', $event)">Agree</el-checkbox>
    <el-checkbox-group v-model="fruit" :max="2" @change="$log('fruit', $event)">
      <el-checkbox label="Fig" checked /><el-checkbox label="Lime" /><el-checkbox-button label="Plum" />
    </el-checkbox-group>
    <el-switch v-model="power" active-value="on" inactive-value="off" active-text="Power" @change="$log('power', $event)" />
    <el-rate v-model="stars" show-text :texts="['a', 'b', 'c', 'd', 'e']" @change="$log('stars', $event)" />
    <el-slider v-model="volume" :min="10" :step="5" style="width: 300px" />
    <el-color-picker v-model="colour" :predefine="['#336699']" @change="$log('colour', $event)" />
    <el-transfer v-model="moved" :data="[1, 2, 3].map(key => ({ key, label: 'Item ' + key }))" @change="(...all) => $log('moved', ...all)" @left-check-change="(...all) => $log('left', ...all)" />
  </div>
</template>

<script>
export default {
  data: () => ({
    role: 1, span: 'Day', lone: '', agreed: 0, fruit: [], power: null, stars: null, volume: 0, colour: null, moved: [3]
  })
}
</script>
