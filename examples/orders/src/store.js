import Vue from 'vue'
import Vuex from 'vuex'
import { orders } from './data/shop.json'

Vue.use(Vuex)

export const STATES = ['new', 'packed', 'sent']

export const store = new Vuex.Store({
  state: { orders: orders.map((order) => ({ ...order })) },
  getters: {
    takings: (state) => state.orders.reduce((sum, { cents }) => sum + cents, 0),
    countOf: (state) => (wanted) => state.orders.filter((order) => order.state === wanted).length,
  },
  mutations: {
    save(state, edited) {
      Object.assign(
        state.orders.find(({ id }) => id === edited.id),
        edited,
      )
    },
  },
})
