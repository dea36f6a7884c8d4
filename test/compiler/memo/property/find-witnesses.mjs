// For each mutant, finds the seed of a generated program that shows it up, and records it. The
// suite then needs no search. Seeds that still do their job are kept.
import { readFileSync, writeFileSync } from 'node:fs'
import { judgeAgainst, plainRunOf } from './judge.mjs'
import { MUTANTS, mutated } from './mutants.mjs'
import { programOf } from './programs.mjs'
import { WRITTEN } from './written.mjs'

const FILE = new URL('witnesses.json', import.meta.url)
const MOST_SEEDS = Number(process.env.COUNT || 5000)

const known = JSON.parse(readFileSync(FILE, 'utf8'))
const found = {}
let sought = Object.keys(MUTANTS).filter((rule) => !(rule in WRITTEN))

const made = new Map()
/** Removes all of `rules` at once. */
function without(rules) {
  if (!made.has(`${rules}`)) made.set(`${rules}`, mutated(...rules.map((rule) => MUTANTS[rule])))
  return made.get(`${rules}`)
}

async function trySeed(seed, candidates) {
  const program = programOf(seed)
  const plain = await plainRunOf(program)
  async function search(rules) {
    if (!(await judgeAgainst(plain, program, { toFunction: await without(rules) }))) return
    if (rules.length > 1) {
      await search(rules.slice(0, rules.length >> 1))
      return search(rules.slice(rules.length >> 1))
    }
    if (await judgeAgainst(plain, program, {})) throw new Error(`Seed ${seed} fails as it is`)
    found[rules[0]] = seed
    sought = sought.filter((rule) => rule !== rules[0])
    console.log(`${seed}: ${rules[0]}`)
    writeFileSync(FILE, `${JSON.stringify({ ...known, ...found }, Object.keys(MUTANTS), 2)}\n`)
  }
  await search(candidates)
}

for (const rule of sought) if (rule in known) await trySeed(known[rule], [rule])
const first = Number(process.env.SEED || 0)
for (let seed = first; seed < first + MOST_SEEDS && sought.length; seed++)
  await trySeed(seed, sought)
for (const rule of sought) console.log(`Nothing shows that ${rule}`)
process.exitCode = sought.length ? 1 : 0
