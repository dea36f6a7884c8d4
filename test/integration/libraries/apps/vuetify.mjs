import { EDIT_ROWS } from '../steps.mjs'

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
                <template #append><v-icon>mdi-at</v-icon><b class="echo">{{ form.name }}</b></template>
              </v-text-field>
            </v-col>
            <v-col><v-text-field id="digits" v-model="form.digits" /></v-col>
          </v-row>
          <v-select v-model="form.city" :items="cities.concat(loaded)" :menu-props="{ offsetY: true }" @change="cities.push('Lima')" />
          <template v-if="form.city">
            <v-checkbox v-for="kind in ['Red', 'Blue']" :key="kind" v-model="form.kinds" :label="kind" :value="kind" />
          </template>
          <v-btn id="add" :color="isValid ? 'primary' : ''" @click="$refs.form.validate() && add()">Add {{ form.name }}</v-btn>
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
    <v-expansion-panels v-show="isShown">
      <v-expansion-panel v-for="row in rows" :key="row.name">
        <v-expansion-panel-header #default="{ open }">{{ open }} {{ row.note }} {{ row.error }}</v-expansion-panel-header>
        <v-expansion-panel-content>{{ unreactive.text }}</v-expansion-panel-content>
      </v-expansion-panel>
    </v-expansion-panels>
    <v-dialog :value="!!edited" @input="edited = null">
      <v-card v-if="edited">
        <v-card-title>{{ edited.name }}</v-card-title>
        <v-card-text><v-text-field id="edited" v-model="edited.name" /></v-card-text>
        <v-card-actions><v-spacer /><v-btn id="remove" @click="remove">Remove</v-btn></v-card-actions>
      </v-card>
    </v-dialog>
  </v-app>`,
  clickable:
    '.v-btn, .v-tab, .v-select__slot, .v-list-item, .v-simple-checkbox, th, .v-expansion-panel-header',
  steps: [
    ['click', '#add'],
    ['shows', 'Name it'],
    ['type', '#name', 'Grace'],
    ['shows', 'ADD GRACE'],
    ['type', '#mail', ' grace '],
    ['shows', 'No mail'],
    ['type', '#mail', 'grace@example.com'],
    ['shows', 'Grace'],
    ['click', '.v-select__selections'],
    ['shows', 'Kyoto'],
    ['click', '.v-list-item >> text=Kyoto'],
    ['shows', 'Blue'],
    ['click', 'label >> text=Blue'],
    ['shows', 'Blue'],
    ['click', '#add'],
    ['shows', 'ROWS (3)'],
    ['click', 'label >> text=Lock'],
    ['shows', 'Lock'],
    ['click', 'label >> text=Lock'],
    ['shows', 'Lock'],
    ['click', '#reset'],
    ['shows', 'Lock'],
    ['click', '#tab-rows'],
    ['shows', 'EDIT 2'],
    ['click', 'tbody .v-simple-checkbox'],
    ['shows', 'Zed'],
    ['click', 'th >> text=Who'],
    ['shows', 'Ann'],
    ['click', '.edit'],
    ['shows', 'REMOVE'],
    ['type', '#edited', 'Anna'],
    ['shows', 'Anna'],
    ['click', '#remove'],
    ['shows', 'ROWS (2)'],
    ['click', '#tab-form'],
    ['shows', 'Lock'],
    ['type', '#digits', '12a'],
    ['holds', `vm.form.digits === '12'`],
    ['change', 'show'],
    ...EDIT_ROWS,
  ],
}
