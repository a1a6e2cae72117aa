<template>
  <v-app>
    <v-tabs><v-tab to="/one">One</v-tab><v-tab to="/two">Two</v-tab></v-tabs>
    <v-main>
      <v-container>
        <v-row><v-col cols="6" class="first"><v-btn color="primary" @click="$refs.form.validate()">Validate</v-btn></v-col></v-row>
        <v-form ref="form" v-model="isValid">
          <v-text-field v-model="name" label="Name" :rules="[value => !!value || 'Required']" append-icon="mdi-close" @click:append="name = ''" />
          <v-select v-model="personId" :items="people" item-text="name" item-value="id" label="Person" />
          <v-checkbox v-model="isChecked" label="Checked" />
          <v-radio-group v-model="personId"><v-radio v-for="id in 2" :key="id" :value="id" :label="`${id}`" /></v-radio-group>
        </v-form>
        <v-dialog v-model="isOpen" width="300">
          <template #activator="{ on, attrs }"><v-btn v-bind="attrs" v-on="on">Open</v-btn></template>
          <v-card><v-card-title>Title</v-card-title><counter @change="log" /><v-btn text @click="isOpen = false">Close</v-btn></v-card>
        </v-dialog>
        <v-menu offset-y>
          <template #activator="{ on }"><button v-ripple v-on="on">Menu</button></template>
          <v-list><v-list-item v-for="person in people.slice(0, 2)" :key="person.id" @click="name = person.name">{{ person.name }}</v-list-item></v-list>
        </v-menu>
        <v-expansion-panels><v-expansion-panel><v-expansion-panel-header>Head</v-expansion-panel-header><v-expansion-panel-content><counter /></v-expansion-panel-content></v-expansion-panel></v-expansion-panels>
        <v-fade-transition><counter v-if="isChecked" /></v-fade-transition>
        <v-data-table v-model="selected" :headers="headers" :items="people" :items-per-page="3" show-select @click:row="log">
          <template #item.age="{ item }"><v-chip @click.stop="item.age++">{{ item.age }}</v-chip></template>
        </v-data-table>
        <v-date-picker v-model="date" />
        <output>{{ name }} {{ personId }} {{ isValid }} {{ selected.length }} {{ date }} {{ $route.path }} {{ $vuetify.breakpoint.name }}</output>
      </v-container>
    </v-main>
  </v-app>
</template>

<script>
import Counter from '../Counter.vue'
import { createPeople } from '../people'

export default {
  components: { Counter },
  data: () => ({
    people: createPeople(), name: '', personId: 2, isChecked: false, isOpen: false, isValid: true, selected: [], date: '2020-02-10',
    headers: [{ text: 'Name', value: 'name' }, { text: 'Age', value: 'age' }],
  }),
  methods: {
    log(value) {
      console.log('event', value)
    },
  },
}
</script>
