// The two apps of the live race, written as apps usually are: one component holds all the state.
import type Vue from 'vue'

export const FIELDS = 400
export const ROWS = 3000

export interface Scene {
  template: string
  components?: Record<string, { template: string; props?: string[] }>
  data: () => object
  /** Its updates come from keys, so any other is a catch-up. */
  isTyped?: boolean
  /** What a user would do, for the `turn`th time. */
  act: (app: Vue, turn: number) => void
}

const SENTENCE = 'Only this field changes. '
const range = (length: number): number[] => Array.from({ length }, (_, index) => index + 1)

/** `memo` knows typing by the current event, which only a real key leaves set during Vue's update. */
function pretendKey(app: Vue): void {
  const real = Object.getOwnPropertyDescriptor(window, 'event')!
  const key = {
    inputType: 'insertText',
    eventPhase: Event.AT_TARGET,
    target: app.$el.querySelector('input'),
  }
  Object.defineProperty(window, 'event', { value: key, configurable: true })
  app.$nextTick(() => Object.defineProperty(window, 'event', real))
}

const form: Scene = {
  template: `<div class="scene">
  <form-item v-for="field in fields" :key="field.id" :label="'#' + field.id">
    <text-input v-model="field.value" :class="{ filled: field.value }" :tabindex="field.id === 1 ? 0 : -1"></text-input>
    <template #hint><text-badge>{{ field.value.length }} / 40</text-badge></template>
  </form-item>
</div>`,
  components: {
    FormItem: {
      props: ['label'],
      template: `<label class="item"><b>{{ label }}</b><slot></slot><slot name="hint"></slot></label>`,
    },
    TextInput: {
      props: ['value', 'tabindex'],
      template: `<span><input type="text" maxlength="40" :tabindex="tabindex" :value="value" @input="$emit('input', $event.target.value)"></span>`,
    },
    TextBadge: { template: `<span class="badge plain"><slot></slot></span>` },
  },
  data: () => ({ fields: range(FIELDS).map((id) => ({ id, value: '' })) }),
  isTyped: true,
  act(app, turn) {
    app.$data.fields[0].value = SENTENCE.slice(0, 1 + (turn % SENTENCE.length))
    pretendKey(app)
  },
}

const table: Scene = {
  template: `<div class="scene">
  <div v-for="row in rows" :key="row.id" class="item" :class="{ chosen: row.id === chosen }"
      @pointerenter="chosen = row.id">
    <b>#{{ row.id }}</b>
    <span><a :title="row.name">{{ row.name }}</a></span>
    <i>{{ row.price.toFixed(2) }}</i>
    <span class="badge" :class="row.stock > 20 ? 'static' : 'dynamic'">{{ row.stock }}</span>
  </div>
</div>`,
  data: () => ({
    chosen: 1,
    rows: range(ROWS).map((id) => ({
      id,
      name: `SKU-${(id * 7919).toString(36).toUpperCase()}`,
      price: ((id * 37) % 1000) / 10,
      stock: (id * 13) % 90,
    })),
  }),
  act(app, turn) {
    app.$data.chosen = app.$data.chosen === 1 + (turn % 10) ? 11 : 1 + (turn % 10)
  },
}

export const SCENES = { form, table }
