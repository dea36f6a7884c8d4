import remapping from '@jridgewell/remapping'
import type { SourceMap } from '../binding/types'

/** The map across two steps, from the code of `later` to the source of `earlier`. */
export function composeMaps(later: SourceMap, earlier: SourceMap): SourceMap {
  const { names, mappings } = remapping([later, earlier], () => null)
  return { ...earlier, names, mappings: mappings as string }
}
