import { test } from 'node:test'
import { projectPath } from '../../support/paths.mjs'
import { Project } from '../../support/project.mjs'

// Inside the checkout, the package's name leads to dist/, and its peers are installed.
test("the types fit Vue's and Vite's under strict TypeScript", () =>
  new Project().run(projectPath('node_modules/.bin/tsc'), [
    ...['--strict', '--noEmit', '--skipLibCheck', '--module', 'nodenext'],
    ...['usage.mts', 'usage.cts'].map((file) =>
      projectPath('test/integration/package/types', file),
    ),
  ]))
