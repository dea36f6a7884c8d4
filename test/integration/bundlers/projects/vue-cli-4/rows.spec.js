/* global expect, test */
import { mount } from '@vue/test-utils'
import Card from './Card.vue'
import Rows from './Rows.vue'

test('fallback content and functional components are rendered', () => {
  const rows = mount(Rows)
  expect(rows.find('#card').text()).toBe('Fallback')
  expect(rows.find('#badge').text()).toBe('Badge: old')
})

// Vue's own compiler makes a handler that never calls `(add)`.
test('a click adds a row with a scoped slot', async () => {
  const rows = mount(Rows)
  await rows.find('button').trigger('click')
  expect(rows.findAll('ol > p').wrappers.map((row) => row.text())).toContain('Grace:5')
})

test('a slot that is given as a string is compiled inside jsdom', () => {
  const card = mount(Card, { slots: { default: '<b>Größe {{ 1 + 1 }}</b>' } })
  expect(card.text()).toBe('Größe 2')
})
