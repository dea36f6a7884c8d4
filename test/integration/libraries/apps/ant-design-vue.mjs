import { EDIT_ROWS, FORCE_UPDATES } from '../steps.mjs'

export default {
  library: 'ant-design-vue',
  template: `<div>
    <a-tabs v-model="tab" :animated="false">
      <a-tab-pane :key="0" tab="Form">
        <a-form-model :model="form" layout="inline" :rules="{ name: [{ required: true, message: 'Name it' }] }">
          <a-form-model-item label="Name" prop="name">
            <a-input id="name" v-model="form.name" :disabled="isLocked"><b slot="addonAfter" class="echo">{{ form.name }}</b></a-input>
          </a-form-model-item>
          <a-form-model-item label="Digits"><a-input id="digits" v-model="form.digits" /></a-form-model-item>
          <a-form-model-item label="City">
            <a-select id="city" v-model="form.city" :style="{ width: width + 'px' }">
              <a-select-option v-for="city in cities.concat(loaded)" :key="city">{{ city }}</a-select-option>
            </a-select>
          </a-form-model-item>
          <a-form-model-item v-show="isShown"><a-checkbox-group v-model="form.kinds" :options="['Red', 'Blue']" /></a-form-model-item>
          <a-button @click="add">Add</a-button>
        </a-form-model>
        <a-form :form="$options.decorated = $options.decorated || $form.createForm(_self)" layout="inline">
          <a-form-item label="Mail"><a-input v-decorator="['mail', { rules: [{ type: 'email', message: 'No mail' }] }]" /></a-form-item>
          <a-form-item label="Same"><a-input v-decorator="['same']" :placeholder="$options.decorated.getFieldValue('mail')" /></a-form-item>
        </a-form>
      </a-tab-pane>
      <a-tab-pane :key="1" :tab="'Rows (' + rows.length + ')'">
        <a-table :data-source="rows" row-key="name" :columns="[{ title: 'Who', dataIndex: 'name' }, { key: 'edit', scopedSlots: { customRender: 'edit' } }]">
          <a-button slot="edit" slot-scope="row" @click="edited = row">Edit {{ row.note }}</a-button>
        </a-table>
      </a-tab-pane>
    </a-tabs>
    <a-card v-for="row in rows" :key="row.name" size="small">
      <template #title>{{ row.note }} {{ row.error }}</template>
      <a-tooltip :title="row.city"><span>{{ unreactive.text }}</span></a-tooltip>
    </a-card>
    <a-modal :visible="!!edited" @cancel="edited = null" @ok="remove"><a-input v-if="edited" v-model="edited.city" /></a-modal>
  </div>`,
  clickable:
    '.ant-btn, .ant-tabs-tab, .ant-select, .ant-select-dropdown-menu-item, .ant-checkbox-wrapper',
  steps: [
    ['type', '#name', 'Grace'],
    ['type', '#mail', 'grace'],
    ['shows', 'No mail'],
    ['type', '#digits', '12a'],
    ['holds', `document.activeElement.value === '12' && vm.form.digits === '12'`],
    ['change', 'load', 0],
    ['click', '#city'],
    ['shows', 'Accra'],
    ...EDIT_ROWS,
    ...FORCE_UPDATES,
  ],
}
