// The package as users get it.
import assert from 'node:assert/strict'
import fs from 'node:fs'
import { before, describe, test } from 'node:test'
import { Script } from 'node:vm'
import { publint } from 'publint'
import { projectPath } from '../../support/paths.mjs'
import { Project, tarball } from '../../support/project.mjs'

const { version, exports: entries } = JSON.parse(
  fs.readFileSync(projectPath('package.json'), 'utf8'),
)
const RENDER = `with(this){return _c('p',[_v(_s(a))])}`

// The paths that vue-template-compiler has, and that tools load.
const COMPILER_PATHS = ['', '/index', '/index.js', '/build', '/build.js', '/browser', '/browser.js']

const evaluate = async (project, type, script) =>
  (await project.run('node', [`--input-type=${type}`, '-e', script])).stdout.trim()

function testInstalled(project) {
  test('require and import give the compiler at every path', async () => {
    for (const [type, load] of Object.entries({ commonjs: 'require', module: 'await import' })) {
      const script = COMPILER_PATHS.map(
        (path) =>
          `console.log((${load}('vue-template-wasm${path}')).compile('<p>{{a}}</p>').render)`,
      )
      const lines = (await evaluate(project, type, script.join('\n'))).split('\n')
      assert.deepEqual(lines, Array(COMPILER_PATHS.length).fill(RENDER))
    }
  })

  test('compileTemplate works without Vue, and the rest says that it needs Vue', async () => {
    const script = `
      import { compileTemplate, parse } from 'vue-template-wasm/compiler-sfc'
      console.log(compileTemplate({ source: '<p>{{a}}</p>' }).code)
      try { parse({ source: '' }) } catch (error) { console.log(error.message) }`
    assert.match(await evaluate(project, 'module', script), /_vm\.a.*Install vue 2\.7/s)
  })

  // A relative path is resolved without `exports`.
  test('a resolver that does not read exports finds the same modules', async () => {
    const paths = [...COMPILER_PATHS, '/package.json', '/compiler-sfc', '/webpack']
    paths.push('/runtime', '/runtime/csp')
    const script = `console.log(${JSON.stringify(paths)}.filter((path) =>
      require('./node_modules/vue-template-wasm' + path) !== require('vue-template-wasm' + path)))`
    assert.equal(await evaluate(project, 'commonjs', script), '[]')
  })

  test('vtw runs', async () => {
    const vtw = async (args, input) =>
      (await project.run('node_modules/.bin/vtw', args, { input })).stdout
    assert.equal(await vtw(['--version']), `${version}\n`)
    assert.equal(JSON.parse(await vtw(['compile', '-f', 'json'], '<p>{{a}}</p>')).render, RENDER)
  })
}

describe('from the tarball', () => {
  const project = new Project()
  before(() => project.install('--ignore-scripts', tarball()))
  testInstalled(project)

  test('nothing else is installed, and no source', () => {
    const visible = (folder) =>
      fs.readdirSync(project.path(folder)).filter((name) => name[0] !== '.')
    assert.deepEqual(visible('node_modules'), ['vue-template-wasm'])
    assert.ok(!visible('node_modules/vue-template-wasm').includes('src'))
  })

  const installed = (...parts) => project.path('node_modules/vue-template-wasm', ...parts)
  const manual = () => [
    'README.md',
    'CHANGELOG.md',
    ...fs
      .readdirSync(installed('docs'))
      .filter((name) => name.endsWith('.md'))
      .map((name) => `docs/${name}`),
  ]

  test('the links of the installed docs lead to files', () => {
    for (const page of manual()) {
      const prose = fs.readFileSync(installed(page), 'utf8').replace(/^```.*?^```|`[^\n]*?`/gms, '')
      for (const [, target] of prose.matchAll(/\]\((?!https?:|#)([^)#]+)/g))
        assert.ok(fs.existsSync(installed(page, '..', target)), `${page}: ${target}`)
    }
  })

  test('each file that the docs tell a page to load can be resolved', async () => {
    const text = fs.readFileSync(installed('docs/browser.md'), 'utf8')
    const named = fs.readdirSync(installed('dist')).filter((name) => text.includes(`\`${name}\``))
    assert.ok(named.length >= 9)
    const script = named.map((name) => `require.resolve('vue-template-wasm/dist/${name}')`)
    await evaluate(project, 'commonjs', script.join('\n'))
  })

  test('packing leaves nothing in the checkout', () => {
    assert.ok(!fs.existsSync(projectPath('build.js')))
  })

  test('publint passes', async () => {
    const { buffer } = new Uint8Array(fs.readFileSync(tarball()))
    const { messages } = await publint({
      pack: { tarball: buffer },
      strict: true,
      level: 'warning',
    })
    // It takes the module code in the loader's strings for the file's own, so a parser decides that.
    assert.deepEqual(
      messages.map(({ code, path }) => [code, path.at(-1)]),
      [['FILE_INVALID_FORMAT', './dist/loader.js']],
    )
    assert.doesNotThrow(() => new Script(fs.readFileSync(projectPath('dist/loader.js'), 'utf8')))
  })

  // The files for pages are assets, and have no types.
  test('the types resolve under every module resolution', () =>
    project.run(projectPath('node_modules/.bin/attw'), [
      tarball(),
      ...['--no-definitely-typed', '--exclude-entrypoints'],
      ...Object.keys(entries).filter((path) => /^\.\/dist\/|\.wasm$/.test(path)),
    ]))
})

describe('from a git URL', () => {
  const project = new Project()
  before(async () => {
    // A repository of the working tree, which may differ from the last commit.
    const ignored = ['.git', 'build', 'dist', 'node_modules']
    const repository = new Project()
    for (const name of fs.readdirSync(projectPath()))
      if (!ignored.includes(name)) repository.copy(projectPath(name), name)
    const author = ['-c', 'user.name=test', '-c', 'user.email=test@example.invalid']
    for (const args of [['init'], ['add', '.'], [...author, 'commit', '-m', 'test']])
      await repository.run('git', args)
    await project.install(`git+file://${repository.folder}`)
  })
  testInstalled(project)
})
