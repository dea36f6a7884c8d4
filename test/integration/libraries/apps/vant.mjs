import { EDIT_ROWS, FORCE_UPDATES } from '../steps.mjs'

export default {
  library: 'vant',
  template: `<div>
    <van-tabs v-model="tab">
      <van-tab title="Form">
        <van-form :disabled="isLocked">
          <van-field id="name" v-model="form.name" label="Name" :rules="[{ required: true, message: 'Name it' }]">
            <template #button><b class="echo">{{ form.name }}</b></template>
          </van-field>
          <van-cell-group><van-field id="digits" v-model="form.digits" label="Digits" /></van-cell-group>
          <van-field v-model="form.mail" type="textarea" autosize :label-width="width" />
          <van-radio-group v-model="form.city" direction="horizontal">
            <van-radio v-for="city in cities.concat(loaded)" :key="city" :name="city">{{ city }}</van-radio>
          </van-radio-group>
          <van-checkbox-group v-show="isShown" v-model="form.kinds">
            <van-checkbox v-for="kind in ['Red', 'Blue']" :key="kind" :name="kind">{{ kind }}</van-checkbox>
          </van-checkbox-group>
          <van-button @click="add">Add</van-button>
        </van-form>
      </van-tab>
      <van-tab><template #title>Rows ({{ rows.length }})</template>
        <van-cell v-for="row in rows" :key="row.name" :title="row.name" is-link @click="edited = row" />
      </van-tab>
    </van-tabs>
    <van-collapse v-model="chosen">
      <van-collapse-item v-for="row in rows" :key="row.name" :name="row.name">
        <template #title>{{ row.note }} {{ row.error }} {{ unreactive.text }}</template>{{ row.city }}
      </van-collapse-item>
    </van-collapse>
    <van-popup :value="!!edited" get-container="body" @input="edited = null">
      <van-field v-if="edited" v-model="form.digits" /><van-button @click="remove">Remove</van-button>
    </van-popup>
  </div>`,
  clickable: '.van-button, .van-tab, .van-radio, .van-checkbox, .van-cell--clickable',
  steps: [
    ['type', '#name', 'Grace'],
    ['type', '#digits', '12a'],
    ['holds', `document.activeElement.value === '12' && vm.form.digits === '12'`],
    ...EDIT_ROWS,
    ...FORCE_UPDATES,
    ['change', 'edit', 0],
    ['type', '.van-popup input', '12a'],
    ['holds', `document.activeElement.value === '12' && vm.form.digits === '12'`],
  ],
}
