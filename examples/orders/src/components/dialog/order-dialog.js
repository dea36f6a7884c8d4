import { STATES } from '../../store.js'

export default {
  props: { order: { type: Object, required: true } },
  data: ({ order }) => ({ draft: { ...order }, states: STATES }),
  methods: {
    save() {
      this.$store.commit('save', this.draft)
      this.$emit('close')
    },
  },
}
