// The apps that the memo scenarios time, and the changes that they make to them.
/* global Vuetify */

const ELEMENT_UI_FIELDS = [
  (model) => `<el-input v-model="${model}" placeholder="Text" clearable />`,
  (model) => `<el-select v-model="${model}">
    <el-option v-for="city in cities" :key="city" :label="city" :value="city" /></el-select>`,
  (model) => `<el-input-number v-model="${model}" :min="0" :style="{ width: width + 'px' }" />`,
  (model) => `<el-switch v-model="${model}" @change="touch" />`,
  (model) => `<el-radio-group v-model="${model}">
    <el-radio label="a">First</el-radio><el-radio label="b">Second</el-radio></el-radio-group>`,
  (model) => `<el-date-picker v-model="${model}" :picker-options="{ firstDayOfWeek: 1 }" />`,
]

const VUETIFY_FIELDS = [
  (both) => `<v-text-field ${both} :rules="[v => !!v || 'Required']" clearable />`,
  (both) => `<v-select ${both} :items="cities" :menu-props="{ offsetY: true }" />`,
  (both) => `<v-slider ${both} :min="0" :style="{ width: width + 'px' }" />`,
  (both) => `<v-switch ${both} @change="touch" />`,
  (both) => `<v-radio-group ${both}>
    <v-radio label="First" value="a" /><v-radio label="Second" value="b" /></v-radio-group>`,
  (both) => `<v-textarea ${both} rows="2" />`,
]

const sixty = (write) => Array.from({ length: 60 }, (_, i) => write(i)).join('\n')

const formOptions = () => ({
  vuetify: window.Vuetify && new Vuetify(),
  data: () => ({
    form: Object.fromEntries(
      Array.from({ length: 60 }, (_, i) => [`f${i}`, ['x', 'Oslo', 1, false, 'a', ''][i % 6]]),
    ),
    cities: ['Oslo', 'Kyoto', 'Lima', 'Accra', 'Perth'],
    width: 200,
  }),
  methods: { touch() {} },
})

const vuetifyField = (i) => VUETIFY_FIELDS[i % 6](`v-model="form.f${i}" label="Field ${i}"`)

const vuetifyForm = (content) => ({
  library: 'vuetify',
  template: `<v-app><v-form>${content}</v-form></v-app>`,
  options: formOptions,
})

export const FORMS = {
  'element-ui': {
    library: 'element-ui',
    template: `<el-form :model="form" label-width="120px">${sixty(
      (i) => `<el-form-item label="Field ${i}" prop="f${i}" :rules="[{ required: true }]">
        ${ELEMENT_UI_FIELDS[i % 6](`form.f${i}`)}</el-form-item>`,
    )}</el-form>`,
    options: formOptions,
  },
  'Vuetify 2': vuetifyForm(sixty(vuetifyField)),
}

/** <v-row> and <v-col> are functional, so they render whenever the form does. */
export const GRID_FORM = vuetifyForm(
  `<v-row>${sixty((i) => `<v-col cols="6">${vuetifyField(i)}</v-col>`)}</v-row>`,
)

const CELLS = `<td class="id">{{ row.id }}</td>
  <td class="label"><a @click="select(row.id)">{{ row.label }}</a></td>
  <td class="actions"><a @click="remove(row)"><span class="icon" aria-hidden="true"></span></a></td>
  <td class="rest"></td>`

const tableOf = (row, components) => ({
  library: 'none',
  template: `<div class="container"><h1>Rows</h1><table class="table"><tbody>${row}</tbody></table></div>`,
  components,
  options: () => ({
    data: () => ({
      rows: Array.from({ length: 1000 }, (_, id) => ({ id, label: `Row ${id}` })),
      selected: -1,
    }),
    methods: {
      select(id) {
        this.selected = id
      },
      remove(row) {
        this.rows.splice(this.rows.indexOf(row), 1)
      },
    },
  }),
})

const EACH_ROW = 'v-for="row in rows" :key="row.id"'

export const TABLE = tableOf(
  `<tr ${EACH_ROW} :class="{ danger: row.id === selected }">${CELLS}</tr>`,
)

/** Vue renders only the rows whose props have changed. */
export const COMPONENT_TABLE = tableOf(
  `<x-row ${EACH_ROW} :row="row" :is-selected="row.id === selected" :select="select" :remove="remove" />`,
  {
    XRow: {
      props: ['row', 'isSelected', 'select', 'remove'],
      template: `<tr :class="{ danger: isSelected }">${CELLS}</tr>`,
    },
  },
)

/** Vue renders every row along with the table. */
export const SLOT_TABLE = tableOf(
  `<x-row ${EACH_ROW} :is-selected="row.id === selected">${CELLS}</x-row>`,
  {
    XRow: { props: ['isSelected'], template: '<tr :class="{ danger: isSelected }"><slot /></tr>' },
  },
)

export const ADMIN = {
  library: 'element-ui',
  template: `<div>
    <el-form :model="query" inline>
      <el-form-item label="Name"><el-input v-model="query.name" clearable /></el-form-item>
      <el-form-item label="City"><el-select v-model="query.city">
        <el-option v-for="city in cities" :key="city" :label="city" :value="city" /></el-select></el-form-item>
      <el-form-item label="Since"><el-date-picker v-model="query.since" /></el-form-item>
      <el-form-item><el-button type="primary" @click="load(1)">Search</el-button></el-form-item>
    </el-form>
    <el-table v-loading="isLoading" :data="rows" border>
      <el-table-column type="selection" />
      <el-table-column prop="id" label="Number" />
      <el-table-column prop="name" label="Name" />
      <el-table-column prop="city" label="City" />
      <el-table-column label="State"><template #default="{ row }">
        <el-tag :type="row.isOpen ? 'success' : 'info'">{{ row.isOpen ? 'Open' : 'Closed' }}</el-tag>
      </template></el-table-column>
      <el-table-column><template #default="{ row }">
        <el-button size="mini" @click="edit(row)">Edit</el-button>
        <el-button size="mini" type="danger" @click="rows.splice(rows.indexOf(row), 1)">Remove</el-button>
      </template></el-table-column>
    </el-table>
    <el-pagination :current-page="page" :page-size="50" :total="5000" @current-change="load" />
    <el-dialog title="Edit" :visible.sync="isEditing">
      <el-form :model="draft" label-width="80px">
        <el-form-item label="Name" prop="name" :rules="[{ required: true }]"><el-input v-model="draft.name" /></el-form-item>
        <el-form-item label="Open"><el-switch v-model="draft.isOpen" /></el-form-item>
      </el-form>
      <span slot="footer"><el-button @click="isEditing = false">Close</el-button></span>
    </el-dialog>
  </div>`,
  options: () => ({
    data: () => ({
      ...{ page: 1, rows: [], isLoading: false, isEditing: false },
      query: { name: '', city: '', since: '' },
      draft: { name: '', isOpen: false },
      cities: ['Oslo', 'Kyoto', 'Lima', 'Accra', 'Perth'],
    }),
    created() {
      this.load(1)
    },
    methods: {
      load(page) {
        this.page = page
        this.rows = Array.from({ length: 50 }, (_, i) => page * 50 + i).map((id) => ({
          ...{ id, name: `Order ${id}` },
          ...{ city: this.cities[id % 5], isOpen: id % 3 > 0 },
        }))
      },
      edit(row) {
        this.draft = { ...row }
        this.isEditing = true
      },
    },
  }),
}

/** Each runs in the page. `n` counts the calls, and `undo` is not timed. */
export const CHANGES = {
  toggle: {
    make: (vm, n) => (vm.form.f3 = n % 2 > 0),
    holds: (vm, n) => vm.$el.querySelector('[type=checkbox]').checked === n % 2 > 0,
  },
  page: {
    make: (vm, n) => vm.load(1 + (n % 100)),
    holds: (vm) => vm.$el.querySelector('.el-table__row').textContent.includes(vm.rows[0].name),
  },
  select: {
    make: (vm, n) => vm.select((n * 37) % 1000),
    holds: (vm, n) => vm.$el.querySelector('.danger .id').textContent === `${(n * 37) % 1000}`,
  },
  tenth: {
    make(vm, n) {
      for (let i = 0; i < 1000; i += 10) vm.rows[i].label = `Label ${n}`
    },
    holds: (vm, n) => vm.$el.querySelectorAll('.label')[990].textContent === `Label ${n}`,
  },
  every: {
    make(vm, n) {
      for (const row of vm.rows) row.label = `Label ${n}`
    },
    holds: (vm, n) => vm.$el.querySelectorAll('.label')[999].textContent === `Label ${n}`,
  },
  replace: {
    make: (vm, n) => (vm.rows = vm.rows.map((_, i) => ({ id: n * 2000 + i, label: `New ${n}` }))),
    holds: (vm, n) => vm.$el.querySelectorAll('.label')[999].textContent === `New ${n}`,
  },
  swap: {
    make({ rows }) {
      rows.splice(1, 1, rows.splice(998, 1, rows[1])[0])
    },
    holds: (vm) => vm.$el.querySelectorAll('.id')[1].textContent === `${vm.rows[1].id}`,
  },
  add: {
    make: (vm, n) => vm.rows.splice(500, 0, { id: 1000 + n, label: 'New' }),
    holds: (vm) => vm.$el.querySelectorAll('tr').length === 1001,
    undo: (vm) => vm.rows.splice(500, 1),
  },
  remove: {
    make: (vm) => vm.rows.splice(500, 1),
    holds: (vm) => vm.$el.querySelectorAll('tr').length === 999,
    undo: (vm, n) => vm.rows.splice(500, 0, { id: 1e6 + n, label: 'New' }),
  },
}
