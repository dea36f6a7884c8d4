// Carries an edit of the data pane over to the running data. Only what the edit changed is written,
// and only into objects that came from the pane, so what handlers have done stays.
import Vue from 'vue'

type Data = Record<string, unknown>

/** A value in the pane, and the running value that was made of it. */
export interface Given {
  json: string
  value: unknown
  members?: Map<string, Given>
  items?: Given[]
}

function followObject(before: Given | undefined, written: object): Omit<Given, 'json'> {
  const olds = before?.members ?? new Map<string, Given>()
  const running = before?.members && (before.value as Data)
  const members = new Map(
    Object.entries(written).map(([name, it]) => [name, follow(olds.get(name), it)]),
  )
  const edited = [...members].filter(([name, member]) => member !== olds.get(name))
  const hasSameNames = JSON.stringify([...olds.keys()]) === JSON.stringify([...members.keys()])
  if (running && hasSameNames) {
    for (const [name, { value }] of edited) Vue.set(running, name, value)
    return { value: running, members }
  }
  const kept = [...members.keys()].map((name) => [name, running?.[name]])
  return {
    value: Object.fromEntries([...kept, ...edited.map(([name, { value }]) => [name, value])]),
    members,
  }
}

/** Items are added or removed in front of the ending that both lists share. */
function followList(before: Given | undefined, written: unknown[]): Omit<Given, 'json'> {
  const olds = before?.items ?? []
  const growth = written.length - olds.length
  let end = written.length
  while (end > 0 && olds[end - 1 - growth]?.json === JSON.stringify(written[end - 1])) end--
  const items = written.map((item, index) =>
    index >= end
      ? olds[index - growth]
      : follow(index < end - growth ? olds[index] : undefined, item),
  )
  const running = before?.items ? (before.value as unknown[]) : []
  if (growth !== 0 || items.some(({ value }, index) => value !== olds[index].value)) {
    running.splice(0)
    for (const { value } of items) running.push(value)
  }
  return { value: running, items }
}

/** `before` is what this gave for the same place in the pane, before the edit. */
export function follow(before: Given | undefined, written: unknown): Given {
  const json = JSON.stringify(written)
  if (before?.json === json) return before
  if (typeof written !== 'object' || written === null) return { json, value: written }
  return {
    json,
    ...(Array.isArray(written) ? followList(before, written) : followObject(before, written)),
  }
}
