// Preloaded into each tool. It makes Vue's template compilers throw, in workers too.
const Module = require('node:module')

const VUE_COMPILERS = /@vue[\\/](compiler-sfc|component-compiler-utils)[\\/]dist[\\/][\w-]+\.js$/
const load = Module.prototype.load

Module.prototype.load = function (file) {
  load.call(this, file)
  const compileTemplate = VUE_COMPILERS.test(file) && this.exports.compileTemplate
  if (!compileTemplate) return
  this.exports.compileTemplate = (options) => {
    // Running a preprocessor is allowed: it gives back no code.
    const result = compileTemplate(options)
    if (result.code.includes('_vm')) throw new Error("Vue's own compiler ran")
    return result
  }
}
