<template>
  <div>
    <el-form ref="form" :model="form" :rules="rules" label-width="120px" :disabled="locked" @validate="(...all) => $log('validated', ...all)" @submit.native.prevent>
      <el-form-item label="Name" prop="name"><el-input v-model="form.name" placeholder="Name" /></el-form-item>
      <el-form-item label="Age" prop="age" required><el-input v-model.number="form.age" placeholder="Age" /></el-form-item>
      <el-form-item label="Kind" prop="kind"><el-select v-model="form.kind"><el-option value="Cat" /></el-select></el-form-item>
      <el-form-item v-for="(line, at) in form.lines" :key="line.key" :label="'Line ' + at" :prop="`lines.${at}.text`" :rules="{ required: true, message: 'Fill it' }">
        <el-input v-model="line.text" />
      </el-form-item>
      <el-form-item label="Code" :error="refusal"><el-button @click="submit">Save</el-button></el-form-item>
    </el-form>
  </div>
</template>

<script>
export default {
  data: () => ({
    form: { name: '', age: 3, kind: '', lines: [{ key: 1, text: '' }] },
    locked: false,
    refusal: '',
    rules: {
      name: [
        { required: true, message: 'Name is needed', trigger: 'blur' },
        { validator: (rule, value, done) => (value === 'root' ? done(new Error('Taken')) : done()) || false, trigger: 'change' }
      ],
      age: { type: 'number', max: 99 },
      kind: { required: true, trigger: ['change', 'blur'] }
    }
  }),
  methods: {
    submit() {
      this.$refs.form.validate((valid, invalid) => this.$log('submit', valid, Object.keys(invalid)))
    }
  }
}
</script>
