// The gallery: one idea an example. Titles and lessons are in the language files.
import type { Options, Workspace } from '../state/workspace'

export interface Example {
  template: string
  data?: object
  target?: Workspace['target']
  options?: Partial<Options>
}

const examples = {
  lessThan: { template: '<div><span>3<5吗</span><span>?</span></div>' },
  staticRoot: { template: '<div class="hello"><span>123</span><p>1111</p></div>' },
  forAliases: {
    template: '<div v-for="(value, key, index) in object">',
    data: { object: { name: 'Vue', version: 2.7 } },
  },
  tour: {
    template: `<div class="todos">
  <header>
    <h1>Things to do</h1>
  </header>
  <input v-model="draft" placeholder="What next?">
  <button @click="todos.push(draft)">Add</button>
  <ol>
    <li v-for="todo in todos">{{ todo }}</li>
  </ol>
</div>`,
    data: { draft: 'Read the render code', todos: ['Point at a node', 'Edit the template'] },
  },
  onlyText: {
    template: `<div :title="title">
  <p>Only text</p>
  <p>Text and <b>more</b></p>
</div>`,
    data: { title: 'Hello' },
  },
  conditions: {
    template: `<div>
  <p v-if="count === 0">Nothing yet</p>
  <p v-else-if="count === 1">One click</p>
  <p v-else>{{ count }} clicks</p>
  <button @click="count++">Click</button>
</div>`,
    data: { count: 0 },
  },
  model: {
    template: `<label>
  Name: <input v-model.trim="user.name">
  Hello, {{ user.name }}
</label>`,
    data: { user: { name: 'Vue' } },
  },
  modifiers: {
    template: `<button @click.ctrl.prevent="count += 10" @keyup.up="count++">
  {{ count }}
</button>`,
    data: { count: 0 },
  },
  filters: { template: '<p>{{ greeting | upper }}</p>', data: { greeting: 'hello' } },
  scopedSlots: {
    template: `<demo-list :items="fruits">
  <template #default="{ item }">
    <b>{{ item }}</b>
  </template>
</demo-list>`,
    data: { fruits: ['apple', 'pear'] },
  },
  once: {
    template: `<div>
  <p v-once>At first: {{ count }}</p>
  <button @click="count++">Now: {{ count }}</button>
</div>`,
    data: { count: 0 },
  },
  impliedTags: {
    template: `<div>
  <p>A heading ends a paragraph
  <h2>List</h2>
  <ul>
    <li>One item ends
    <li>where the next starts</li>
  </ul>
</div>`,
  },
  strict: {
    template: `<ul>
  <li v-for="item in items">{{ prefix + item }}</li>
</ul>`,
    data: { prefix: 'No. ', items: [1, 2, 3] },
    target: 'strict',
  },
  memo: {
    template: `<div>
  <input v-model="search" placeholder="Type here">
  <ul>
    <li v-for="fruit in fruits" :key="fruit.id" @click="fruit.count++">
      {{ fruit.name }}: {{ fruit.count }}
    </li>
  </ul>
  <p no-memo>{{ fruits.length }} kinds</p>
</div>`,
    data: {
      search: '',
      fruits: ['Apples', 'Pears', 'Plums'].map((name, id) => ({ id, name, count: 0 })),
    },
    options: { memo: true },
  },
  component: {
    template: `<template>
  <div class="counter">
    <h1>{{ title }}</h1>
    <button @click="count += step">Add {{ step }}</button>
    <p :class="{ even: isEven }">The count is {{ count }}.</p>
  </div>
</template>

<script>
export default {
  props: { title: String, step: { type: Number, default: 1 } },
  data: () => ({ count: 0 }),
  computed: {
    isEven() {
      return this.count % 2 === 0
    },
  },
}
</script>

<style scoped>
.counter h1 {
  color: teal;
}
.even {
  font-weight: bold;
}
</style>`,
    data: { title: 'A counter', step: 3 },
  },
  waiting: {
    template: `<template>
  <div>
    <input v-model="text" placeholder="Type quickly"> {{ text.length }} characters
    <my-card v-for="name in names" :key="name">{{ name }}</my-card>
  </div>
</template>

<script>
// Vue renders a component that has slot content whenever its parent renders.
const MyCard = {
  render(h) {
    this.renders = (this.renders ?? 0) + 1
    return h('p', [this.$slots.default, ': render ' + this.renders])
  },
}

export default {
  components: { MyCard },
  data: () => ({ text: '', names: ['Apples', 'Pears', 'Plums'] }),
}
</script>

<style scoped>
p {
  padding: 4px 12px;
  background: honeydew;
}
</style>`,
    options: { memo: true },
  },
  typescript: {
    template: `<p :title="unit as string | undefined">
  {{ (size as number).toFixed(1) }} {{ unit!.toUpperCase() }}
  <button @click="(event: MouseEvent) => size++">Grow</button>
</p>`,
    data: { size: 2, unit: 'mb' },
    options: { isTS: true },
  },
  ssr: {
    template: `<article>
  <h1 :class="{ fresh }">{{ title }}</h1>
  <p>No vnode is made for <em>this</em>.</p>
</article>`,
    data: { title: 'Hello', fresh: true },
    target: 'ssr',
  },
  mistakes: {
    template: `<div>
  <a href="{{ url }}">Home</a>
  <p v-else>Sold out</p>
  <my-row v-for="row in rows"></my-row>
  <b :title="a +">Never closed
</div>`,
  },
} satisfies Record<string, Example>

export type ExampleName = keyof typeof examples
export const EXAMPLES: Record<ExampleName, Example> = examples
export const EXAMPLE_NAMES = Object.keys(examples) as ExampleName[]
export const FIRST_SHOWN: ExampleName = 'tour'

export const isExampleName = (name: string): name is ExampleName => Object.hasOwn(EXAMPLES, name)

export const exampleWith = (template: string): ExampleName | undefined =>
  EXAMPLE_NAMES.find((name) => EXAMPLES[name].template === template)
