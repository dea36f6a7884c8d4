import { EDIT_ROWS, FORCE_UPDATES } from '../steps.mjs'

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
    ...FORCE_UPDATES,
    ...EDIT_ROWS,
  ],
}
