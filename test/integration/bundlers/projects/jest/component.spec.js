/* global expect, test */
import { mount } from '@vue/test-utils'
import App from './App.vue'

test('a .vue file is compiled by vue-template-wasm', async () => {
  const app = mount(App)
  await app.find('input').setValue('Grace')
  await app.find('#save').trigger('click')
  expect(app.find('h1').text()).toBe('Hello, Grace')
  expect(app.find('#save').text()).toBe('Saved 1')
  expect(app.find('#badge').text()).toBe('Badge: new')
})
