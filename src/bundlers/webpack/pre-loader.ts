// Runs just before vue-loader, in whichever process that does, and changes no source.
import type { SourceMap } from '../../binding/types'
import type { LoaderContext } from './host'
import type { ReadingOptions } from './options'
import { useOurReading } from './vue-loader'

export default function preLoader(
  this: LoaderContext<ReadingOptions>,
  source: string,
  map?: SourceMap,
): void {
  useOurReading(this)
  this.callback(null, source, map)
}
