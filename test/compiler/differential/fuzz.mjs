// Runs COUNT generated inputs from SEED against the reference, and prints how many fall in each
// kind. Batch n has the seed SEED + n, so a run can be split between processes.
import { CAMPAIGNS, describeMismatch, minimized, runCampaign } from './campaigns.mjs'

const COUNT = Number(process.env.COUNT || 1_100_000)
const SEED = Number(process.env.SEED || 1000)
const BATCH = 2000
const SHOWN_OF_A_SORT = 4

const counts = new Map()
const sorts = new Map()
const countIn = (map, key) => map.set(key, (map.get(key) ?? 0) + 1).get(key)

// One fault gives many mismatches that are alike, so only the first few are shown.
function record(verdict, campaign) {
  countIn(counts, verdict.kind)
  if (verdict.kind !== 'mismatch') return
  const sort = verdict.difference.replace(/\d+|"[^]*|(?<=code has)[^]*|\.children/g, '')
  if (countIn(sorts, verdict.api + sort) > SHOWN_OF_A_SORT) return
  console.log(describeMismatch(minimized(verdict, campaign)))
}

for (let done = 0; done < COUNT; done += BATCH) {
  for (const campaign of Object.values(CAMPAIGNS)) {
    const verdicts = runCampaign(campaign, Math.min(BATCH, COUNT - done), SEED + done / BATCH)
    for (const verdict of verdicts) record(verdict, campaign)
  }
  if (done > 0 && done % 100_000 === 0) console.error(`${done} done`)
}

for (const kind of [...counts.keys()].sort())
  console.log(String(counts.get(kind)).padStart(9), kind)
console.log(
  `${[...counts.values()].reduce((a, b) => a + b)} inputs, ${counts.get('mismatch') ?? 0} mismatches`,
)
process.exitCode = counts.has('mismatch') ? 1 : 0
