// The state that every library's app shows, and the changes that are made to it. They run in the page.
/* global Vuetify */

export const options = () => ({
  vuetify: window.Vuetify && new Vuetify(),
  data: () => ({
    ...{ tab: 0, width: 200, isValid: false, isLocked: false, isShown: false },
    ...{ edited: null, chosen: [], loaded: [] },
    form: { name: '', mail: '', digits: '', city: '', kinds: [] },
    cities: ['Oslo', 'Kyoto'],
    rows: [
      { name: 'Zed', city: 'Oslo' },
      { name: 'Ann', city: 'Kyoto' },
    ],
  }),
  watch: {
    'form.digits'(text) {
      this.form.digits = text.replace(/\D/g, '')
    },
  },
  created() {
    this.unreactive = { text: 'Plain 0' }
    this.refresh = this.$forceUpdate.bind(this)
  },
  methods: {
    add() {
      this.width += 10
      this.rows.push({ name: this.form.name || `Row ${this.width}`, city: this.form.city })
    },
    remove() {
      this.rows.splice(this.rows.indexOf(this.edited), 1)
      this.edited = null
    },
  },
})

/** Each takes the instance and a number. */
export const CHANGES = {
  tab: (vm) => (vm.tab = 1 - vm.tab),
  show: (vm) => (vm.isShown = !vm.isShown),
  lock: (vm, n) => (vm.isLocked = n % 3 === 0),
  load: (vm, n) => (vm.loaded = ['Lima', 'Accra', 'Perth'].slice(n % 3)),
  city: (vm, n) => (vm.form.city = vm.cities[n % 2]),
  name: (vm, n) => (vm.form.name = n % 2 ? `Name ${n}` : ''),
  add: (vm) => vm.add(),
  reverse: (vm) => vm.rows.reverse(),
  edit: (vm, n) => (vm.edited = vm.edited ? null : vm.rows[n % vm.rows.length]),
  announce(vm, n) {
    const [row] = vm.rows
    if (row) vm.$set(vm.rows, 0, Object.assign(row, { note: `Note ${n}` }))
  },
  error(vm, n) {
    for (const row of vm.rows) {
      vm.$delete(row, 'error')
      vm.$set(row, 'error', `Error ${n}`)
    }
  },
  force(vm, n) {
    vm.unreactive.text = `Plain ${n}`
    if (n % 2) vm.refresh()
    else vm.$forceUpdate()
  },
}
