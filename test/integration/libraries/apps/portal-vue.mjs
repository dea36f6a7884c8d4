export default {
  library: 'portal-vue',
  components: {
    XCard: {
      props: ['row'],
      template: '<section><slot name="title" /><p><slot /></p>{{ row && row.note }}</section>',
    },
    XField: {
      props: ['value'],
      inheritAttrs: false,
      template: `<label><input v-bind="$attrs" :value="value" @input="$emit('input', $event.target.value)"></label>`,
    },
  },
  template: `<div>
    <input id="name" v-model="form.name"><button @click="add">Add</button>
    <x-card>
      <portal :to="tab ? 'right' : 'left'" :disabled="isLocked">
        <x-field id="digits" v-model="form.digits" />
        <p :style="{ width: width + 'px' }"><i v-show="isShown">{{ loaded }}</i>{{ unreactive.text }}</p>
      </portal>
    </x-card>
    <portal v-for="(row, i) in rows" :key="row.name" to="list" :order="i">
      <x-card :row="row"><template #title>{{ row.error }}</template><button @click="edited = row">Edit</button></x-card>
    </portal>
    <portal to="scoped" #default="{ mark }"><b class="echo">{{ mark }}{{ form.name }}</b></portal>
    <mounting-portal v-if="edited" mount-to="body" append>
      <x-field v-model="edited.city" /><button @click="remove">Remove</button>
    </mounting-portal>
    <portal-target name="left" /><portal-target name="right" tag="aside" />
    <portal-target name="list" multiple /><portal-target name="scoped" :slot-props="{ mark: '*' }" />
  </div>`,
  clickable: 'button',
  steps: [
    ['type', '#name', 'Grace'],
    ['shows', '*Grace'],
    ['type', '#digits', '12a'],
    ['holds', `document.activeElement.value === '12' && vm.form.digits === '12'`],
    ['change', 'force', 1],
    ['shows', 'Plain 1'],
    ['change', 'force', 2],
    ['shows', 'Plain 2'],
    ['change', 'announce', 1],
    ['change', 'announce', 2],
    ['shows', 'Note 2'],
    ['change', 'error', 1],
    ['change', 'error', 2],
    ['shows', 'Error 2'],
  ],
}
