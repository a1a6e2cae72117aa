<template>
  <div>
    <el-input v-model="text" ref="box" placeholder="Text" clearable maxlength="8" show-word-limit
      @input="$log('input', $event)" @change="$log('change', $event)" @clear="$log('clear')" @keyup.enter.native="$log('enter')" />
    <el-input v-model.number="amount" placeholder="Amount"><template slot="prepend">$</template></el-input>
    <el-input :value="fixed" placeholder="Fixed" />
    <el-input v-model="digits" placeholder="Digits" oninput="value = value.replace(/\D/g, '')" />
    <el-input v-model="note" type="textarea" :rows="3" placeholder="Note" @blur="$log('blur')" />
    <el-input v-model="secret" show-password placeholder="Secret" />
    <el-input-number v-model="count" :min="1" :max="5" placeholder="Count" @change="(now, was) => $log('count', now, was)" />
    <el-input-number v-model="price" :precision="2" :step="0.1" placeholder="Price" />
    <el-autocomplete v-model="city" placeholder="City" :debounce="0" :fetch-suggestions="suggest" @select="$log('select', $event)" />
  </div>
</template>

<script>
export default {
  data: () => ({
    text: '', amount: 1, fixed: 'same', digits: '', note: null, secret: '', count: 0, price: null, city: ''
  }),
  methods: {
    suggest: (query, show) => show(['Oslo', 'Osaka', 'Rome'].filter(name => name.startsWith(query)).map(value => ({ value })))
  }
}
</script>
