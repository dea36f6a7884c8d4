import { EDIT_ROWS, FORCE_UPDATES } from '../steps.mjs'

export default {
  library: 'view-design',
  template: `<div>
    <Tabs :value="String(tab)" :animated="false" @input="tab = Number($event)">
      <TabPane label="Form" name="0">
        <Form :model="form" :label-width="width" :disabled="isLocked">
          <FormItem label="Name" prop="name" :rules="[{ required: true, message: 'Name it' }]">
            <Input v-model="form.name" element-id="name"><b slot="append" class="echo">{{ form.name }}</b></Input>
          </FormItem>
          <FormItem label="Digits"><Input v-model="form.digits" element-id="digits" /></FormItem>
          <FormItem label="Loaded">
            <Select id="loaded" v-model="form.mail"><Option v-for="city in loaded" :key="city" :value="city">{{ city }}</Option></Select>
          </FormItem>
          <FormItem label="City">
            <Select v-model="form.city" filterable>
              <OptionGroup label="Near"><Option v-for="city in cities" :key="city" :value="city">{{ city }}</Option></OptionGroup>
            </Select>
          </FormItem>
          <FormItem v-show="isShown" label="Kinds">
            <CheckboxGroup v-model="form.kinds"><Checkbox v-for="kind in ['Red', 'Blue']" :key="kind" :label="kind" /></CheckboxGroup>
          </FormItem>
          <Button @click="add">Add</Button>
        </Form>
      </TabPane>
      <TabPane :label="'Rows (' + rows.length + ')'" name="1">
        <Table :data="rows" :columns="[{ title: 'Who', key: 'name', sortable: true }, { title: 'Notes', slot: 'notes' }]">
          <template #notes="{ index }"><Button @click="edited = rows[index]">Edit</Button></template>
        </Table>
      </TabPane>
    </Tabs>
    <Card v-for="row in rows" :key="row.name"><template #title>{{ row.note }} {{ row.error }}</template>{{ unreactive.text }}</Card>
    <Modal :value="!!edited" @input="$event || (edited = null)" @on-ok="remove"><Input v-if="edited" v-model="edited.city" /></Modal>
  </div>`,
  clickable:
    '.ivu-btn, .ivu-tabs-tab, .ivu-select-selection, .ivu-select-item, .ivu-checkbox-wrapper',
  steps: [
    ['change', 'load', 0],
    ['click', '#loaded'],
    ['shows', 'Accra'],
    ['click', '.ivu-select-item >> text=Perth'],
    ['holds', `vm.form.mail === 'Perth'`],
    ['type', '#name', 'Grace'],
    ['type', '.ivu-select-input', 'Ky'],
    ['click', '.ivu-select-item >> text=Kyoto'],
    ['type', '#digits', '12a'],
    ['holds', `vm.form.digits === '12'`],
    ...EDIT_ROWS,
    ...FORCE_UPDATES,
  ],
}
