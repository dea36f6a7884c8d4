// tools/emscripten.sh, with a cache folder of its own and mocks for every program that downloads,
// and the build's use of what it finds.
import assert from 'node:assert/strict'
import { execFileSync } from 'node:child_process'
import fs from 'node:fs'
import { dirname } from 'node:path'
import { describe, test } from 'node:test'
import { Project } from '../../support/project.mjs'
import { projectPath } from '../../support/paths.mjs'

const VERSION = fs.readFileSync(projectPath('emsdk-version.txt'), 'utf8').trim()
const CONDA_EMCC = `vue-template-wasm/emscripten-${VERSION}/bin/emcc`
const EMSDK_EMCC = `vue-template-wasm/emsdk-${VERSION}/upstream/emscripten/emcc`

const SYSTEM_PROGRAMS = execFileSync('sh', [
  '-c',
  'for name in cat chmod cp dirname flock grep head mkdir rm; do command -v $name || :; done',
])
  .toString()
  .trim()
  .split('\n')

// Each step logs itself. FAIL names steps that fail half way, and KILL one that ends the script there.
const PRELUDE = `#!/bin/sh
make_emcc() { mkdir -p "$1"; : > "$1/emcc"; chmod +x "$1/emcc"; }
step() {
  echo "$1" >> "$XDG_CACHE_HOME/log"
  echo "some progress"
  case " $KILL " in *" $1 "*) kill -9 $PPID; exit 1; esac
  case " $FAIL " in *" $1 "*) exit 1; esac
}
`
const conda = (name) => `
[ -e "$5" ] && exit 1
make_emcc "$5/bin"; mkdir "$5/conda-meta"; : > "$5/conda-meta/history"
step ${name}
echo "+conda-forge/linux-64::emscripten-${VERSION}-h0_0" > "$5/conda-meta/history"`

const MOCKS = {
  micromamba: conda('micromamba'),
  conda: conda('conda'),
  git: `
case "$*" in *"--branch ${VERSION} "*) ;; *) exit 1; esac
for folder; do :; done
mkdir "$folder" || exit 1
step clone
cp "$XDG_CACHE_HOME/bin/emsdk" "$folder"`,
  emsdk: `
make_emcc "$(dirname "$0")/upstream/emscripten"
step "$1"
[ "$1" = install ] || echo "LLVM_ROOT = 'bin'" > "$(dirname "$0")/.emscripten"`,
  emcc: 'echo "emcc (Emscripten) $ON_PATH (0)"',
}

function machineWith(...names) {
  const machine = new Project()
  for (const name of [...names, 'emsdk']) {
    machine.write({ [`bin/${name}`]: PRELUDE + MOCKS[name] })
    fs.chmodSync(machine.path('bin', name), 0o755)
  }
  for (const path of SYSTEM_PROGRAMS)
    fs.symlinkSync(path, machine.path('bin', path.split('/').pop()))
  return machine
}

/** Resolves to the exit status, the path printed, and the steps taken. */
async function setUp(machine, variables) {
  machine.write({ log: '' })
  const env = { PATH: machine.path('bin'), XDG_CACHE_HOME: machine.folder, ...variables }
  const { status, stdout } = await machine.attempt(projectPath('tools/emscripten.sh'), [], { env })
  const steps = machine.read('log').trim().replaceAll('\n', ' ')
  return [status, stdout.replace(`${machine.folder}/`, '').trim(), steps]
}

describe('installing Emscripten', { concurrency: true }, () => {
  test('an emcc on PATH is used only if it has the version', async () => {
    const machine = machineWith('emcc', 'conda')
    assert.deepEqual(await setUp(machine, { ON_PATH: VERSION }), [0, 'bin/emcc', ''])
    assert.deepEqual(await setUp(machine, { ON_PATH: `${VERSION}1` }), [0, CONDA_EMCC, 'conda'])
  })

  const ways = [
    [['micromamba', 'conda', 'git'], CONDA_EMCC, 'micromamba'],
    [['git'], EMSDK_EMCC, 'clone install activate'],
  ]
  for (const [programs, emcc, steps] of ways) {
    for (const step of steps.split(' ')) {
      test(`an install that was interrupted in ${step} is done again, once`, async () => {
        const machine = machineWith(...programs)
        assert.deepEqual((await setUp(machine, { KILL: step })).slice(0, 2), ['SIGKILL', ''])
        assert.deepEqual(await setUp(machine), [0, emcc, steps])
        assert.deepEqual(await setUp(machine), [0, emcc, ''])
      })
    }
  }

  test('emsdk is tried when conda fails, whose remains are removed', async () => {
    const machine = machineWith('micromamba', 'conda', 'git')
    const steps = 'micromamba conda clone install activate'
    assert.deepEqual(await setUp(machine, { FAIL: 'micromamba conda' }), [0, EMSDK_EMCC, steps])
    assert.ok(!machine.has(CONDA_EMCC))
    assert.deepEqual(await setUp(machine), [0, EMSDK_EMCC, ''])
  })

  test('no path is printed when every way fails', async () => {
    const result = await setUp(machineWith('conda', 'git'), { FAIL: 'conda install' })
    assert.deepEqual(result, [1, '', 'conda clone install'])
  })
})

test('the build takes an Emscripten whose path has a space', async () => {
  const clone = new Project()
  for (const name of ['Makefile', 'emsdk-version.txt', 'package-lock.json', 'src', 'test', 'tools'])
    clone.copy(projectPath(name), name)
  fs.symlinkSync(projectPath('node_modules'), clone.path('node_modules'))
  fs.symlinkSync(
    dirname(fs.readFileSync(projectPath('build/emcc'), 'utf8')),
    clone.path('my cache'),
  )
  clone.write({ 'build/emcc': `${clone.path('my cache/emcc')}\n` })
  // Without -o, make would install into the checkout's node_modules.
  await clone.run('make', ['-o', 'node_modules/.package-lock.json', 'build/layout.wasm'])
  assert.ok(clone.has('build/layout.wasm'))
})
