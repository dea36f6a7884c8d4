/** The options of a test that takes too long for `make test`. */
export const LONG = { skip: !process.env.LONG && 'run by make test-long' }
