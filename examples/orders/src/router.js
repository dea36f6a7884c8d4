import Vue from 'vue'
import VueRouter from 'vue-router'
import OverviewPage from './pages/OverviewPage.vue'

Vue.use(VueRouter)

export const router = new VueRouter({
  routes: [
    { path: '/', component: OverviewPage },
    { path: '/orders', component: () => import('./pages/OrdersPage.vue') },
    { path: '/catalogue', component: () => import('./pages/CataloguePage.vue') },
  ],
})
