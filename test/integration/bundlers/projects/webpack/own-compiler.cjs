// A compiler of the user's own, which changes what it is given.
const usual = require('vue-template-wasm')

const compile = (template, options) => usual.compile(template.replace('Fallback', 'Own'), options)

module.exports = { ...usual, compile }
