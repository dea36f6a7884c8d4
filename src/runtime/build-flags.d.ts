/** False in the prod build, whose bundle then drops what it guards; see tools/bundle.mjs. */
declare const REPORTS_FINDINGS: boolean
