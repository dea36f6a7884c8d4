// Every documented form of TypeScript, in a <script setup> that imports values and types. It is text
// here, because Prettier and ESLint take its type arguments for tags.
import assert from 'node:assert/strict'

export const TYPED_SETUP = {
  'vue-2.7/TypedSetup.vue': `<template>
  <div id="typed-setup" :class="{ on: flag satisfies boolean }" :[field]="'Size' as const">
    <b v-for="(r: number, i: number) in rows as number[]" :key="i">{{ r! + i }}</b>
    <i :class="[count < 1, count > (count + 1)]">{{ id<Size>(box).w }} {{ id<Style>('bold') }}</i>
    <u>{{ new Map<string, Size>().size }} {{ id<boolean>(flag &amp;&amp; true) }} {{ (<Size>box).w }}</u>
    <Card #default="{}: { size?: Size }">{{ count }}</Card>
    <button @click="type N = number; const n: N = 1; add(n)">Add</button>
    <button @click="(event: Event, n?: number): void => add(n ?? 10)">Add ten</button>
    <button @click="new (class Adder implements Size { w = 1; private n: number = 100; go() { add(this.n) } })().go()">More</button>
    <input v-model="(text as string)" />
  </div>
</template>

<script setup lang="ts">
import { ref } from 'vue'
import Card from '../Card.vue'
import { box, field, flag, id, later, rows, Size, Style } from './imports'

const count = ref(0)
const text = ref('text')
const add = (n: number) => void (count.value += n)
</script>

<style>
#typed-setup {
  color: rgb(0, 0, 128);
}
</style>
`,
  'vue-2.7/imports.ts': `export interface Size {
  w: number
}
export type Style = 'plain' | 'bold'

export const flag = true
export const rows = [1, 2]
export const box: Size = { w: 3 }
export const field = 'title'
export const later = 'Later'
export const id = <T>(value: T): T => value
`,
  'vue-2.7/typed-setup.js': `import { mount } from '../mount.js'
import App from '../App.vue'
import TypedSetup from './TypedSetup.vue'

mount(TypedSetup, App)
`,
}

export async function assertTypedSetupWorks(page) {
  for (const button of await page.$$('#typed-setup button')) await button.click()
  const texts = await page.locator('#typed-setup > :not(button, input)').allTextContents()
  assert.deepEqual(texts, ['1', '3', '3 bold', '0 true 3', '111'])
  const facts = await page.$eval('#typed-setup', (root) => [
    root.className,
    root.title,
    root.querySelector('input').value,
    getComputedStyle(root).color,
  ])
  assert.deepEqual(facts, ['on', 'Size', 'text', 'rgb(0, 0, 128)'])
}
