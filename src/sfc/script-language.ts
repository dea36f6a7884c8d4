type Script = { lang?: string } | null | undefined

/** Whether a component's script is TypeScript, which its template may then hold too. */
export const hasTypedScript = (blocks: { script?: Script; scriptSetup?: Script }): boolean =>
  [blocks.script, blocks.scriptSetup].some((script) => /^tsx?$/.test(script?.lang ?? ''))
