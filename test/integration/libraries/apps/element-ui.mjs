import { EDIT_ROWS, FORCE_UPDATES } from '../steps.mjs'

export default {
  library: 'element-ui',
  template: `<div>
    <el-tabs :value="tab ? 'rows' : 'form'" @input="tab = $event === 'rows' ? 1 : 0">
      <el-tab-pane label="Form" name="form">
        <el-form ref="form" :model="form" label-width="120px" :disabled="isLocked">
          <el-form-item label="Name" prop="name" :rules="[{ required: true, message: 'Name it' }]">
            <el-input id="name" v-model="form.name" clearable :style="{ width: width + 'px' }" />
          </el-form-item>
          <el-form-item label="Mail" prop="mail" :rules="[{ type: 'email', message: 'No mail' }]">
            <el-input id="mail" v-model.trim="form.mail"><b slot="append" class="echo">{{ form.name }}</b></el-input>
          </el-form-item>
          <el-form-item label="Digits"><el-input id="digits" v-model="form.digits" /></el-form-item>
          <el-form-item label="City" prop="city">
            <el-select id="city" v-model="form.city" @change="cities.push('Lima ' + cities.length)">
              <el-option v-for="city in cities.concat(loaded)" :key="city" :label="city" :value="city" />
            </el-select>
          </el-form-item>
          <el-form-item v-if="form.city" label="Kinds">
            <el-checkbox-group v-model="form.kinds">
              <el-checkbox v-for="kind in ['Red', 'Blue']" :key="kind" :label="kind" />
            </el-checkbox-group>
          </el-form-item>
          <el-button id="add" type="primary" @click="$refs.form.validate((isValid) => isValid && add())">Add {{ form.name }}</el-button>
          <el-button id="reset" @click="$refs.form.resetFields()">Reset</el-button>
        </el-form>
        <el-switch id="lock" v-model="isLocked" />
      </el-tab-pane>
      <el-tab-pane :label="'Rows (' + rows.length + ')'" name="rows" lazy>
        <el-table v-loading="isLocked" :data="rows" :header-cell-style="{ color: 'red' }" @selection-change="chosen = $event">
          <el-table-column type="selection" />
          <el-table-column v-for="key in ['name', 'city']" :key="key" :prop="key" :label="key" sortable>
            <template #default="{ row }"><b :class="{ chosen: chosen.includes(row) }">{{ row[key] }} {{ row.note }} {{ row.error }}</b></template>
          </el-table-column>
          <el-table-column>
            <template slot-scope="scope">
              <el-button class="edit" size="mini" @click="edited = scope.row">Edit {{ scope.$index }}</el-button>
            </template>
          </el-table-column>
        </el-table>
      </el-tab-pane>
    </el-tabs>
    <el-form v-show="isShown" id="auto" label-width="auto">
      <el-form-item label="A long label"><el-input v-model="form.name" /></el-form-item>
      <el-form-item label="Short">{{ unreactive.text }}</el-form-item>
    </el-form>
    <el-alert v-for="row in rows" :key="row.name"><template #title>{{ row.note }} {{ row.error }}</template></el-alert>
    <el-dialog append-to-body :visible="!!edited" :title="edited ? edited.name : ''" @close="edited = null">
      <el-input v-if="edited" id="edited" v-model="edited.name" />
      <span slot="footer"><el-button id="remove" @click="remove">Remove</el-button></span>
    </el-dialog>
  </div>`,
  clickable:
    '.el-button, .el-tabs__item, .el-checkbox, .el-select, .el-select-dropdown__item, .sort-caret',
  steps: [
    ['click', '#add'],
    ['shows', 'Name it'],
    ['type', '#name', 'Grace'],
    ['shows', 'Add Grace'],
    ['type', '#mail', ' grace '],
    ['shows', 'No mail'],
    ['type', '#mail', 'grace@example.com'],
    ['shows', 'Grace'],
    ['click', '#city'],
    ['shows', 'Kyoto'],
    ['click', '.el-select-dropdown__item >> text=Kyoto'],
    ['shows', 'Kinds'],
    ['click', '.el-checkbox >> text=Blue'],
    ['shows', 'Blue'],
    ['click', '#add'],
    ['shows', 'Rows (3)'],
    ['click', '.el-switch'],
    ['shows', 'Reset'],
    ['click', '.el-switch'],
    ['shows', 'Reset'],
    ['click', '#reset'],
    ['shows', 'Reset'],
    ['click', '#tab-rows'],
    ['shows', 'Edit 2'],
    ['click', '.el-table__row .el-checkbox'],
    ['shows', 'Zed'],
    ['click', '.sort-caret.ascending'],
    ['shows', 'Ann'],
    ['click', '.edit'],
    ['shows', 'Remove'],
    ['type', '#edited', 'Anna'],
    ['shows', 'Anna'],
    ['click', '#remove'],
    ['shows', 'Rows (2)'],
    ['click', '#tab-form'],
    ['shows', 'Mail'],
    ['type', '#digits', '12a'],
    ['holds', `document.activeElement.value === '12' && vm.form.digits === '12'`],
    ['change', 'show'],
    [
      'holds',
      `parseInt(document.querySelector('#auto .el-form-item__content').style.marginLeft) > 50`,
    ],
    ...FORCE_UPDATES,
    ...EDIT_ROWS,
  ],
}
