// Runs the built command in a temporary project.
import fs from 'node:fs'
import { Project } from '../../support/project.mjs'
import { projectPath } from '../../support/paths.mjs'

export const VTW = projectPath('dist/vtw.js')

export const projectOf = (files) => new Project().write(files)
export const vtw = (project, args, options) =>
  project.attempt(process.execPath, [VTW, ...args.split(' ').filter(Boolean)], options)
export const piped = (args, input) => vtw(new Project(), args, { input })
export const listing = (project, folder) =>
  fs.readdirSync(project.path(folder), { recursive: true }).filter((name) => name.includes('.'))
