// A bundle of its own, loaded for an argument that names nothing as it stands.
import { globSync, isDynamicPattern } from 'tinyglobby'

/** The files and folders below `cwd` that match. Undefined if `pattern` is a plain path. */
export function matchGlob(pattern: string, cwd: string): string[] | undefined {
  if (!isDynamicPattern(pattern)) return
  const ignore = pattern.includes('node_modules') ? [] : ['**/node_modules/**']
  return globSync(pattern, { cwd, ignore, onlyFiles: false, expandDirectories: false }).sort()
}
