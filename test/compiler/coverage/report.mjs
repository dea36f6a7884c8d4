// Prints the summary that `llvm-cov export` pipes in, and fails below the goal for lines.
import { relative } from 'node:path'
import { json } from 'node:stream/consumers'

const goal = Number(process.argv[2])
const [{ files, totals }] = (await json(process.stdin)).data

const share = ({ covered, count }) =>
  (count ? `${((100 * covered) / count).toFixed(1)}% of ${String(count).padEnd(5)}` : '').padStart(
    18,
  )
const print = (name, { lines, branches }) =>
  console.log(name.padEnd(36) + share(lines) + share(branches))

console.log(''.padEnd(39) + 'lines'.padEnd(18) + 'branches')
for (const { filename, summary } of files) print(relative('.', filename), summary)
print('All', totals)
console.log('Each line, with its count: build/coverage/lines.txt')
if (totals.lines.percent < goal) {
  console.error(`The goal is ${goal}% of lines.`)
  process.exitCode = 1
}
