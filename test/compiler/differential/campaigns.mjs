// The generated inputs that the differential tests and `make fuzz-differential` both run.
import fc from 'fast-check'
import { loadCorpus } from '../../support/corpus.mjs'
import * as generate from '../../support/generator.mjs'
import { judge, untracedDifference } from './judge.mjs'
import { judgeComponent } from './judge-component.mjs'
import { unreportedBreakage } from './promise.mjs'

function check(template, options, api) {
  const difference =
    unreportedBreakage(template, options, api) ?? untracedDifference(template, options, api)
  return difference
    ? { kind: 'mismatch', difference, template, options, api }
    : judge(template, options, api)
}

const templates = (weight, template) => ({
  weight,
  inputs: fc.tuple(
    template,
    generate.compilerOptions,
    fc.constantFrom('compile', 'compile', 'ssrCompile'),
  ),
  check,
})

const smallReal = loadCorpus()
  .map(({ template }) => template)
  .filter(({ length }) => length < 500)

/** `weight` is a campaign's share of every hundred inputs. */
export const CAMPAIGNS = {
  ordinary: templates(25, generate.ordinaryTemplate),
  odd: templates(30, generate.oddTemplate),
  mutated: templates(
    30,
    generate.mutated(fc.oneof(generate.ordinaryTemplate, generate.oddTemplate)),
  ),
  'mutated real': templates(8, generate.mutated(fc.constantFrom(...smallReal))),
  components: {
    weight: 7,
    inputs: fc.tuple(generate.anyComponent, generate.componentOptions),
    check: judgeComponent,
  },
}

/** The verdicts on a campaign's share of `count` inputs. */
export function runCampaign({ weight, inputs, check }, count, seed) {
  return generate
    .sample(inputs, Math.ceil((count * weight) / 100), seed)
    .map((input) => check(...input))
}

/** A mismatch on the shortest template that cutting characters out of this one leads to. */
export function minimized(mismatch, { check }) {
  let best = mismatch
  for (let size = mismatch.template.length >> 1; size > 0; size = Math.floor(size * 0.7)) {
    for (let at = 0; at < best.template.length; at++) {
      const shorter = best.template.slice(0, at) + best.template.slice(at + size)
      const verdict = check(shorter, best.options, best.api)
      if (verdict.kind === 'mismatch') [best, at] = [verdict, at - 1]
    }
  }
  return best
}

export const describeMismatch = ({ api, template, options, difference }) =>
  `${api}(${JSON.stringify(template)}, ${JSON.stringify(options)})\n  ${difference}`
