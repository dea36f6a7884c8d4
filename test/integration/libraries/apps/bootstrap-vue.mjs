import { EDIT_ROWS, FORCE_UPDATES } from '../steps.mjs'

export default {
  library: 'bootstrap-vue',
  template: `<div>
    <b-tabs v-model="tab">
      <b-tab title="Form">
        <b-form inline>
          <b-form-group label="Name" :state="!!form.name" invalid-feedback="Name it" :disabled="isLocked">
            <b-input-group><b-form-input id="name" v-model="form.name" /><template #append><b class="echo">{{ form.name }}</b></template></b-input-group>
          </b-form-group>
          <b-form-group label="Digits"><b-form-input id="digits" v-model="form.digits" /></b-form-group>
          <b-form-group label="City">
            <b-form-select v-model="form.city" :style="{ width: width + 'px' }">
              <option v-for="city in cities.concat(loaded)" :key="city">{{ city }}</option>
            </b-form-select>
          </b-form-group>
          <b-form-checkbox-group v-show="isShown" v-model="form.kinds" :options="['Red', 'Blue']" />
          <b-button @click="add">Add</b-button>
          <b-dropdown text="More"><b-dropdown-item v-for="row in rows" :key="row.name" @click="edited = row">{{ row.name }}</b-dropdown-item></b-dropdown>
        </b-form>
      </b-tab>
      <b-tab><template #title>Rows ({{ rows.length }})</template></b-tab>
    </b-tabs>
    <b-table :items="rows" :fields="[{ key: 'name', sortable: true }, 'notes']">
      <template #cell(notes)="{ item }">{{ item.note }} {{ item.error }} <b-button @click="edited = item">Edit</b-button></template>
    </b-table>
    <b-modal :visible="!!edited" no-fade @hidden="edited = null">
      <p>{{ unreactive.text }}</p><input id="inside" v-model="form.digits">
    </b-modal>
  </div>`,
  clickable: '.btn, .nav-link, .dropdown-item, .custom-control-label, th',
  steps: [
    ['type', '#name', 'Grace'],
    ['type', '#digits', '12a'],
    ['holds', `vm.form.digits === '12'`],
    ...EDIT_ROWS,
    ['change', 'edit', 0],
    ...FORCE_UPDATES,
    ['type', '#inside', '12a'],
    ['holds', `document.activeElement.value === '12' && vm.form.digits === '12'`],
  ],
}
