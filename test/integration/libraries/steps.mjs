// Steps that several apps take. Each change is made twice, as the second is the one that goes stale.

/** A key that was added without `$set`, and one that is deleted and set again. */
export const EDIT_ROWS = [
  ['change', 'announce', 1],
  ['change', 'announce', 2],
  ['shows', 'Note 2'],
  ['change', 'error', 1],
  ['change', 'error', 2],
  ['shows', 'Error 2'],
]

export const FORCE_UPDATES = [
  ['change', 'force', 1],
  ['shows', 'Plain 1'],
  ['change', 'force', 2],
  ['shows', 'Plain 2'],
]
