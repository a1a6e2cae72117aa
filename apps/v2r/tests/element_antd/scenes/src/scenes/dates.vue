<template>
  <div>
    <el-date-picker v-model="day" placeholder="Day" value-format="yyyy/MM/dd" @change="$log('day', $event)" />
    <el-date-picker v-model="moment" type="datetime" placeholder="Moment" />
    <el-date-picker v-model="stamp" type="month" placeholder="Month" format="yyyy年M月" value-format="timestamp" />
    <el-date-picker v-model="range" class="range" type="daterange" start-placeholder="From" end-placeholder="To" value-format="yyyy-MM-dd HH:mm:ss"
      :default-time="['00:00:00', '23:59:59']" :picker-options="{ shortcuts }" />
    <el-time-picker v-model="time" placeholder="Time" value-format="HH:mm:ss" />
    <el-time-select v-model="slot" class="slot" :picker-options="{ start: '08:00', step: '00:45', end: '10:00', minTime: '08:00' }" />
  </div>
</template>

<script>
export default {
  data: () => ({
    day: '2024/05/06', moment: '2024-05-06T07:08:09', stamp: null, range: ['2024-05-06 00:00:00', '2024-05-08 23:59:59'], time: '', slot: '',
    shortcuts: [{ text: 'Leap', onClick: picker => picker.$emit('pick', [new Date(2024, 1, 28), new Date(2024, 1, 29, 12)]) }]
  })
}
</script>
