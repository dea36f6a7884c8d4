import js from '@eslint/js'
import vue from 'eslint-plugin-vue'
import globals from 'globals'
import typescript from 'typescript-eslint'

export default typescript.config(
  { ignores: ['build', 'dist'] },
  js.configs.recommended,
  { languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  {
    files: ['**/*.ts', '**/*.mts', 'web/**/*.vue'],
    extends: [typescript.configs.recommended],
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
    },
  },
  { files: ['examples/**/*.vue'], extends: [vue.configs['flat/vue2-essential']] },
  {
    files: ['web/**/*.vue'],
    extends: [vue.configs['flat/vue2-essential']],
    languageOptions: { parserOptions: { parser: typescript.parser } },
    rules: { 'vue/no-v-html': 'error', 'vue/no-undef-components': 'error' },
  },
)
