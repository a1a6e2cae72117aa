<template>
  <div>
    <el-date-picker v-model="week" type="daterange" start-placeholder="From" end-placeholder="To" value-format="yyyy-MM-dd" :picker-options="limit" />
    <el-date-picker v-model="shift" type="datetimerange" start-placeholder="Start" end-placeholder="End" value-format="yyyy-MM-dd HH:mm:ss" />
    <el-date-picker v-model="months" type="monthrange" start-placeholder="First month" end-placeholder="Last month" value-format="yyyy-MM" />
    <el-date-picker v-model="day" placeholder="Day" value-format="yyyy-MM-dd" :picker-options="past" />
    <p>{{ week }} {{ shift }} {{ months }} {{ day }}</p>
  </div>
</template>

<script>
const DAY = 86400000

export default {
  data() {
    return {
      week: ['2024-05-20', '2024-05-24'],
      shift: null,
      months: null,
      day: '',
      first: null,
      limit: {
        onPick: ({ minDate, maxDate }) => {
          this.first = maxDate ? null : minDate.getTime()
        },
        disabledDate: (date) => this.first !== null && Math.abs(date.getTime() - this.first) > 6 * DAY,
      },
      past: {
        disabledDate: (date) => date.getTime() > Date.now(),
        shortcuts: [{ text: 'Yesterday', onClick: (picker) => picker.$emit('pick', new Date(Date.now() - DAY)) }],
      },
    }
  },
}
</script>
