/* global Vuetify */
export default {
  library: 'vuetify',
  template: `<v-app>
    <v-tabs v-model="tab">
      <v-tab id="tab-form">Form</v-tab>
      <v-tab id="tab-rows">Rows ({{ rows.length }})</v-tab>
    </v-tabs>
    <v-tabs-items v-model="tab">
      <v-tab-item>
        <v-form ref="form" v-model="isValid" :disabled="isLocked">
          <v-row>
            <v-col><v-text-field id="name" v-model="form.name" label="Name" :rules="[v => !!v || 'Name it']" /></v-col>
            <v-col>
              <v-text-field id="mail" v-model.trim="form.mail" :rules="[v => /@/.test(v) || 'No mail']">
                <template #append><v-icon>mdi-at</v-icon>{{ form.name }}</template>
              </v-text-field>
            </v-col>
          </v-row>
          <v-select v-model="form.city" :items="cities" :menu-props="{ offsetY: true }" @change="cities.push('Lima')" />
          <template v-if="form.city">
            <v-checkbox v-for="kind in ['Red', 'Blue']" :key="kind" v-model="form.kinds" :label="kind" :value="kind" />
          </template>
          <v-btn id="add" :color="isValid ? 'primary' : ''" @click="add">Add {{ form.name }}</v-btn>
          <v-btn id="reset" @click="$refs.form.resetValidation()">Reset</v-btn>
        </v-form>
        <v-switch v-model="isLocked" label="Lock" />
      </v-tab-item>
      <v-tab-item>
        <v-data-table v-model="chosen" :items="rows" item-key="name" show-select
          :headers="[{ text: 'Who', value: 'name' }, { text: 'City', value: 'city' }, { value: 'actions' }]">
          <template #item.actions="{ item, index }">
            <v-tooltip bottom>
              <template #activator="{ on, attrs }">
                <v-btn class="edit" v-bind="attrs" v-on="on" @click="edited = item">Edit {{ index }}</v-btn>
              </template>
              <span>{{ item.name }}</span>
            </v-tooltip>
          </template>
        </v-data-table>
      </v-tab-item>
    </v-tabs-items>
    <v-dialog :value="!!edited" @input="edited = null">
      <v-card v-if="edited">
        <v-card-title>{{ edited.name }}</v-card-title>
        <v-card-text><v-text-field id="edited" v-model="edited.name" /></v-card-text>
        <v-card-actions><v-spacer /><v-btn id="remove" @click="remove">Remove</v-btn></v-card-actions>
      </v-card>
    </v-dialog>
  </v-app>`,
  options: () => ({
    vuetify: new Vuetify(),
    data: () => ({
      ...{ tab: 0, isValid: false, isLocked: false, edited: null, chosen: [] },
      form: { name: '', mail: '', city: '', kinds: [] },
      cities: ['Oslo', 'Kyoto'],
      rows: [
        { name: 'Zed', city: 'Oslo' },
        { name: 'Ann', city: 'Kyoto' },
      ],
    }),
    methods: {
      add() {
        if (this.$refs.form.validate()) this.rows.push({ ...this.form })
      },
      remove() {
        this.rows.splice(this.rows.indexOf(this.edited), 1)
        this.edited = null
      },
    },
  }),
  steps: [
    ['click', '#add', 'Name it'],
    ['fill', '#name', 'Grace', 'ADD GRACE'],
    ['fill', '#mail', ' grace ', 'No mail'],
    ['fill', '#mail', 'grace@example.com', 'Grace'],
    ['click', '.v-select__selections', 'Kyoto'],
    ['click', '.v-list-item >> text=Kyoto', 'Blue'],
    ['click', 'label >> text=Blue', 'Blue'],
    ['click', '#add', 'ROWS (3)'],
    ['click', 'label >> text=Lock', 'Lock'],
    ['click', 'label >> text=Lock', 'Lock'],
    ['click', '#reset', 'Lock'],
    ['click', '#tab-rows', 'EDIT 2'],
    ['click', 'tbody .v-simple-checkbox', 'Zed'],
    ['click', 'th >> text=Who', 'Ann'],
    ['click', '.edit', 'REMOVE'],
    ['fill', '#edited', 'Anna', 'Anna'],
    ['click', '#remove', 'ROWS (2)'],
    ['click', '#tab-form', 'Lock'],
  ],
}
