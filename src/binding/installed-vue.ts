// Node: finds the Vue 2 that the project has installed, without loading it.
import { readFileSync } from 'node:fs'
import { dirname, join, resolve } from 'node:path'
import { property } from './own'

interface Manifest {
  version?: string
  dependencies?: Record<string, string>
  devDependencies?: Record<string, string>
}

function readManifest(request: string, folder: string): Manifest {
  try {
    return JSON.parse(readFileSync(require.resolve(request, { paths: [folder] }), 'utf8')) ?? {}
  } catch {
    return {}
  }
}

function vue2Version(name: string, folder: string): string | undefined {
  const version = property(readManifest(`${name}/package.json`, folder), 'version')
  return /^2\.\d\d?\.\d+(?:$|[-+])/.test(String(version)) ? version : undefined
}

/** Beside Vue 3, a project has Vue 2 under another name: `"vue2": "npm:vue@2"`. */
function aliasedVersion(folder: string): string | undefined {
  const project = readManifest(join(folder, 'package.json'), folder)
  const wanted = { ...property(project, 'dependencies'), ...property(project, 'devDependencies') }
  return Object.keys(wanted)
    .filter((name) => /^npm:vue(?:@|$)/.test(wanted[name]))
    .map((name) => vue2Version(name, folder))
    .find(Boolean)
}

let ofProject: { version: string | undefined } | undefined
const byFolder = new Map<string, string | undefined>()

function vueOfFile(filename: string): string | undefined {
  const folder = dirname(filename)
  if (!byFolder.has(folder)) byFolder.set(folder, vue2Version('vue', resolve(folder)))
  return byFolder.get(folder)
}

/**
 * The Vue 2 that the template's file would import comes first. Then comes the working folder's, as
 * a monorepo may hoist this package beside another Vue. This package's own peer serves a tool that
 * is run from elsewhere.
 */
export function installedVue(filename?: string): string | undefined {
  const own = filename && vueOfFile(filename)
  if (own) return own
  ofProject ??= {
    version:
      vue2Version('vue', process.cwd()) ??
      aliasedVersion(process.cwd()) ??
      vue2Version('vue', __dirname),
  }
  return ofProject.version
}
