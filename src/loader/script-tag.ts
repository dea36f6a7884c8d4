// loader.js
import { createLoader } from '.'

const page = window as { VueTemplateWasm?: object }
page.VueTemplateWasm = { ...page.VueTemplateWasm, createLoader }
