/* global expect, jest, test */
import { mount } from '@vue/test-utils'
import Card from './Card.vue'

// test-utils loads the compiler inside jsdom, for slots that are given as strings.
test('a slot is compiled by vue-template-wasm', async () => {
  const save = jest.fn()
  const slot = '<button @click="async () => await save()">Größe 大</button>'
  const card = mount(Card, { slots: { default: slot }, mocks: { save } })
  await card.find('button').trigger('click')
  expect(card.text()).toBe('Größe 大')
  expect(save).toHaveBeenCalledTimes(1)
})
