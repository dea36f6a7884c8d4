export default {
  library: 'element-ui',
  template: `<div>
    <el-tabs v-model="tab">
      <el-tab-pane label="Form" name="form">
        <el-form ref="form" :model="form" label-width="120px" :disabled="isLocked">
          <el-form-item label="Name" prop="name" :rules="[{ required: true, message: 'Name it' }]">
            <el-input id="name" v-model="form.name" clearable :style="{ width: width + 'px' }" />
          </el-form-item>
          <el-form-item label="Mail" prop="mail" :rules="[{ type: 'email', message: 'No mail' }]">
            <el-input id="mail" v-model.trim="form.mail"><template slot="append">{{ form.name }}</template></el-input>
          </el-form-item>
          <el-form-item label="City" prop="city">
            <el-select id="city" v-model="form.city" @change="cities.push('Lima ' + cities.length)">
              <el-option v-for="city in cities" :key="city" :label="city" :value="city" />
            </el-select>
          </el-form-item>
          <el-form-item v-if="form.city" label="Kinds">
            <el-checkbox-group v-model="form.kinds">
              <el-checkbox v-for="kind in ['Red', 'Blue']" :key="kind" :label="kind" />
            </el-checkbox-group>
          </el-form-item>
          <el-button id="add" type="primary" @click="add">Add {{ form.name }}</el-button>
          <el-button id="reset" @click="$refs.form.resetFields()">Reset</el-button>
        </el-form>
        <el-switch id="lock" v-model="isLocked" />
      </el-tab-pane>
      <el-tab-pane :label="'Rows (' + rows.length + ')'" name="rows" lazy>
        <el-table v-loading="isLocked" :data="rows" :header-cell-style="{ color: 'red' }" @selection-change="chosen = $event">
          <el-table-column type="selection" />
          <el-table-column v-for="key in ['name', 'city']" :key="key" :prop="key" :label="key" sortable>
            <template #default="{ row }"><b :class="{ chosen: chosen.includes(row) }">{{ row[key] }}</b></template>
          </el-table-column>
          <el-table-column>
            <template slot-scope="scope">
              <el-button class="edit" size="mini" @click="edited = scope.row">Edit {{ scope.$index }}</el-button>
            </template>
          </el-table-column>
        </el-table>
      </el-tab-pane>
    </el-tabs>
    <el-dialog :visible="!!edited" :title="edited ? edited.name : ''" @close="edited = null">
      <el-input v-if="edited" id="edited" v-model="edited.name" />
      <span slot="footer"><el-button id="remove" @click="remove">Remove</el-button></span>
    </el-dialog>
  </div>`,
  options: () => ({
    data: () => ({
      ...{ tab: 'form', width: 200, isLocked: false, edited: null, chosen: [] },
      form: { name: '', mail: '', city: '', kinds: [] },
      cities: ['Oslo', 'Kyoto'],
      rows: [
        { name: 'Zed', city: 'Oslo' },
        { name: 'Ann', city: 'Kyoto' },
      ],
    }),
    methods: {
      add() {
        this.width += 10
        this.$refs.form.validate((isValid) => isValid && this.rows.push({ ...this.form }))
      },
      remove() {
        this.rows.splice(this.rows.indexOf(this.edited), 1)
        this.edited = null
      },
    },
  }),
  /** Each is an action, a selector, any text to type, and a text that the page must then show. */
  steps: [
    ['click', '#add', 'Name it'],
    ['fill', '#name', 'Grace', 'Add Grace'],
    ['fill', '#mail', ' grace ', 'No mail'],
    ['fill', '#mail', 'grace@example.com', 'Grace'],
    ['click', '#city', 'Kyoto'],
    ['click', '.el-select-dropdown__item >> text=Kyoto', 'Kinds'],
    ['click', '.el-checkbox >> text=Blue', 'Blue'],
    ['click', '#add', 'Rows (3)'],
    ['click', '.el-switch', 'Reset'],
    ['click', '.el-switch', 'Reset'],
    ['click', '#reset', 'Reset'],
    ['click', '#tab-rows', 'Edit 2'],
    ['click', '.el-table__row .el-checkbox', 'Zed'],
    ['click', '.sort-caret.ascending', 'Ann'],
    ['click', '.edit', 'Remove'],
    ['fill', '#edited', 'Anna', 'Anna'],
    ['click', '#remove', 'Rows (2)'],
    ['click', '#tab-form', 'Mail'],
  ],
}
