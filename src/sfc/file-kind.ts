// Tells a .vue file and a whole page from a bare template. The playground shares this, with its own
// build of the compiler.

interface Compiler {
  compile(template: string): { ast: { static?: boolean } | undefined }
  parseComponent(source: string): { template?: { attrs: object } | null }
}

export const withoutComments = (text: string): string =>
  text.replace(/<!--[^]*?(-->|$)/g, '').trimStart()

/** A .vue file starts with a tag that cannot be a template's root, or with a custom block. */
function startsAsComponent({ compile, parseComponent }: Compiler, text: string): boolean {
  const tag = /^<([\w-]+)[\s>]/.exec(withoutComments(text))?.[1]
  if (!tag || /^(template|script|style)$/.test(tag)) return Boolean(tag)
  const isHtml = compile(`<${tag}/>`).ast?.static
  const block = !isHtml && parseComponent(text).template
  return block
    ? Object.keys(block.attrs).every((name) => /^(functional|lang|src)$/.test(name))
    : false
}

export const isVueFile = (compiler: Compiler, name: string, text: string): boolean =>
  /\.(vue|html?)$/i.test(name) ? /\.vue$/i.test(name) : startsAsComponent(compiler, text)

export const isPage = (text: string): boolean =>
  /^<(!doctype|html)[\s>]/i.test(withoutComments(text))
