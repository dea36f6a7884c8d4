// Production builds of element-ui's sources, each in a new process and without a cache.
import {
  addElementUi,
  ELEMENT_UI_WEBPACK,
  hasNoJsx,
} from '../../integration/bundlers/element-ui.mjs'
import { appProject } from '../../integration/bundlers/fixture.mjs'
import { tarball } from '../../support/project.mjs'
import { interleave, time } from '../measure.mjs'

async function compareBuilds(tool, isWanted, build) {
  const project = appProject(tool)
  await project.install(tarball())
  addElementUi(project, isWanted)
  const timed = (withoutUs) => () => time(() => build(project, withoutUs))
  return interleave({ ours: timed(false), reference: timed(true), rounds: 5 })
}

function webpack(project, withoutUs) {
  const settings = JSON.stringify({ ...ELEMENT_UI_WEBPACK, withoutUs })
  return project.run('node', ['build.cjs', settings], { env: { NODE_ENV: 'production' } })
}

function vite(project, withoutUs) {
  const env = { WITHOUT_US: withoutUs ? '1' : '' }
  return project.run('node_modules/.bin/vite', ['build', '-c', 'library.config.mjs'], { env })
}

export default async function () {
  return [
    {
      name: 'whole build, webpack and Babel, not minified',
      ...(await compareBuilds('webpack', undefined, webpack)),
    },
    {
      name: 'whole build, Vite, not minified',
      ...(await compareBuilds('vite', hasNoJsx, vite)),
    },
  ]
}
