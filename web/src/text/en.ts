// In these texts, `backticks` mark code.
import { LOOP_LIMIT_S } from '../preview/messages'
import type { MessageFormats } from './translate'

const count = (n: number, noun: string): string => `${n} ${noun}${n === 1 ? '' : 's'}`

export const en = {
  playground: 'playground',
  otherLanguage: '中文',
  switchTheme: { light: 'Use the dark theme', dark: 'Use the light theme' },
  share: 'Share',
  linkCopied: 'Link copied',
  copy: 'Copy',
  copyJson: 'Copy JSON',
  copied: 'Copied',
  dismiss: 'Dismiss',
  loading: 'Loading the compiler…',
  stalled: 'The compiler has still not arrived. Check the network, and reload.',
  notLoaded: 'This view could not be loaded. Check the network, and reload the page.',
  reload: 'Reload',
  failures: {
    loading: 'The compiler could not be loaded. Check the network, and reload the page.',
    compiling: 'The compiler failed on this template.',
  },
  notSaved:
    'Your work could not be saved: browser storage is full or blocked. Use Share to keep it, or delete a workspace under Recent.',
  deleted:
    'Another tab has deleted this workspace. Unless you keep it or edit it, it is lost when you leave.',
  keep: 'Keep it',
  notices: {
    damagedLink: 'This link is damaged or cut short, so it was not opened. Your work is unchanged.',
    newerLink:
      'This link was made by a newer playground, so it was not opened. Your work is unchanged.',
    unreadableDraft:
      'The saved draft is damaged or from a newer playground. It is kept in local storage as `vue-template-wasm:unreadable-draft`.',
    unknownWorkspace:
      'This address names a workspace that this browser does not hold, or cannot read. To pass one on, use Share.',
    unreadableFile:
      'That file could not be read as UTF-8 text. Save it as UTF-8 and open it again.',
    binaryFile: 'That file is not text. Open a `.vue` or `.html` file.',
    folderOrMissingFile:
      'That is a folder, or a file that cannot be read. Open one `.vue` or `.html` file.',
    otherLanguageFile:
      'That template is not written in HTML, which is all that the playground reads. Convert it first.',
    codeFile:
      'That file is a script or a style sheet. Open a `.vue` or `.html` file, or paste a template.',
    dataFile: 'That file is JSON. To use it as the data, drop it on the data pane in Preview.',
    longLink:
      'This workspace is too large for a link, so none was made. Pass its text on as a file.',
    notCopied:
      'The browser refused access to the clipboard. After Share, the link is also in the address bar.',
  },
  recent: {
    title: 'Recent',
    help: 'An example or a link gets a place here when you edit it. Workspaces stay in this browser until you delete them.',
    create: 'New workspace',
    blank: '(empty)',
    open: 'Open now',
    characters: (n: number): string => count(n, 'character'),
    remove: 'Delete',
    restore: 'Restore',
  },
  views: {
    label: 'Views',
    stages: 'Stages',
    steps: 'Parser steps',
    preview: 'Preview',
    race: 'Race',
    live: 'Live race',
  },
  options: {
    title: 'Options',
    reset: 'Reset',
    whitespace: 'What becomes of white space between tags',
    whitespaceModes: { preserve: 'preserve', condense: 'condense', remove: 'remove' },
    comments: 'Keep comments as nodes',
    memo: 'Reuse the vnodes whose inputs did not change',
    isTS: 'Read expressions as TypeScript, and leave the types out',
    optimize: 'Mark and hoist static trees',
    shouldDecodeNewlines: 'Decode `&#10;` and `&#9;` in attributes',
    shouldDecodeNewlinesForHref: 'The same in the `href` of a link',
    functional: 'Code for a functional component, which has no `with`',
    delimiters: 'The marks around an interpolation',
    openDelimiter: 'Opening delimiter',
    closeDelimiter: 'Closing delimiter',
    scopeId: 'The attribute of scoped CSS, which SSR code writes',
  },
  template: {
    title: 'Template',
    placeholder: 'Type a template, or drop a .vue file here',
    open: 'Open file',
    gallery: 'Examples',
    choose: 'Examples…',
    findings: 'Errors and tips',
    clean: 'No errors or tips',
    nothing: 'There is no element to compile yet.',
    notOpened: 'The file was not opened.',
    backToWork: 'Back to my work',
    controlCharacter: 'Control character',
    error: 'Error',
    tip: 'Tip',
    more: (n: number): string => `and ${n} more`,
    kinds: {
      component:
        'This is a .vue file: its `<template>` block is compiled, and Preview runs the whole of it.',
      functional: 'This .vue file is functional, so its code has no `with`.',
    },
  },
  /** The compiler's own messages are in English. */
  findings: null as MessageFormats | null,
  inputProblems: {
    'no-template': (): string =>
      'This .vue file has no <template> block. Add one, or paste a template by itself.',
    'template-src': (file: string): string =>
      `The template is in another file, ${file}. Open that one.`,
    'template-lang': (language: string): string =>
      `The template is written in ${language}, and the playground reads only HTML. Convert it first.`,
    'two-templates': (): string =>
      'The file has a second <template> block, so this one is left out. Merge the two.',
    'block-directive': (name: string): string =>
      `A <template> at the top is the block of a .vue file, where ${name} has no effect. Wrap it in an element.`,
    'x-template': (): string =>
      'This <script> is only the container of a template. Paste what is between its tags.',
    'whole-page': (): string =>
      'This is a whole HTML page. Paste only the element that Vue mounts on, or one template.',
    'utf-16': (): string =>
      'This is UTF-16 that was read as UTF-8. Save the file as UTF-8 and open it again.',
  },
  ast: { title: 'AST', tree: 'Syntax tree as JSON' },
  marks: {
    title: 'Static marks',
    tree: 'Nodes and their marks',
    empty: 'There is no root element yet.',
    release: 'Clear selection',
    onServer:
      'These are the marks of client code. Server code does not use them: it joins strings instead.',
    hint: 'Point at a node to see why it has its mark.',
    names: { 'static-root': 'static root', static: 'static', reused: 'reused', dynamic: 'dynamic' },
    reasons: {
      root: (): string => 'hoisted into a static render function',
      'inside-root': (node: string): string => `hoisted with \`${node}\``,
      'plain-text': (): string => 'plain text, outside any static root',
      'only-text-child': (): string => 'not hoisted: its only child is text',
      'no-children': (): string => 'not hoisted: it is empty',
      interpolation: (): string => 'it holds an interpolation',
      attribute: (name: string): string => `because of \`${name}\``,
      child: (node: string): string => `because of its child \`${node}\``,
      component: (): string => 'it is a component, not an HTML or SVG tag',
      'built-in': (): string => 'Vue resolves this tag as it renders',
      namespace: (): string => 'Vue never marks SVG or MathML as static',
      'template-v-for': (node: string): string => `repeated by the \`v-for\` of \`${node}\``,
      'slot-content': (node: string): string => `slot content of \`${node}\` is never marked`,
      'not-optimized': (): string => 'the optimizer did not visit it',
    },
  },
  memo: {
    dependsOn(inputs: string[], hasContent: boolean): string {
      const parts = hasContent ? [...inputs, 'its content'] : inputs
      if (parts.length === 0) return 'it depends on nothing'
      return `until ${new Intl.ListFormat('en', { type: 'disjunction' }).format(parts)} changes`
    },
    whileTyping: (rule: string): string => `while the user types, ${rule}`,
    besides: (why: string, refusal: string | null): string =>
      `${why}; ${refusal ?? '`memo` reuses it'}`,
    reasons: {
      directive: (): string => 'not reused: a custom directive runs its hooks on every render',
      'show-with-display': (): string =>
        'not reused: every render sets the `display` of its `style` again, over `v-show`',
      'select-model': (): string =>
        'not reused: `v-model` on a `<select>` chooses its option on every render',
      'slot-outlet': (): string =>
        'not reused: this `<slot>` has props, or its content goes on to another component',
      'dynamic-slots': (): string =>
        'not reused: its scoped slots can differ from one render to the next',
      'dynamic-argument': (): string => 'not reused: it has a dynamic argument',
      'sync-object': (): string => 'not reused: `v-bind.sync` takes a whole object here',
      'alias-write': (): string =>
        'not reused: a handler assigns to a variable of `v-for` or of a slot',
      child: (node: string): string =>
        `not reused: it holds \`${node}\`, which is built on every render`,
      'opted-out': (node: string): string => `not reused: \`${node}\` has \`no-memo\``,
      'v-once': (node: string): string =>
        `not reused: \`${node}\` has \`v-once\`, which has its own cache`,
      'new-value': (): string => 'not reused: one of its inputs is a new object on every render',
      'too-deep': (): string => 'not reused: it is nested too deep',
      'v-pre': (): string => 'not reused: it is under `v-pre`',
      'inline-template': (node: string): string =>
        `not reused: \`${node}\` has \`inline-template\``,
      'foreign-object': (node: string): string =>
        `not reused: \`${node}\` changes the namespace of its content`,
      hook: (): string => 'not reused: a hook writes code for this template',
      'invalid-code': (): string => 'not reused: an expression in the template does not parse',
      functional: (): string => 'not reused: a functional template has no instance to keep vnodes',
      'old-vue': (): string => 'not reused: it needs Vue 2.6 or later',
      server: (): string => 'not reused: the server renders only once',
    },
  },
  code: {
    title: 'Render code',
    view: 'Generated functions',
    target: 'Kind of code',
    targets: { client: 'Client', strict: 'Without with', ssr: 'SSR' },
    layout: 'Layout',
    layouts: { formatted: 'Formatted', raw: 'Raw' },
    hint: 'Point at a helper such as `_c`, or put the caret on it, to see what it does.',
  },
  styles: {
    title: 'Scoped CSS',
    copy: 'Copy CSS',
    leftOut: 'Only plain CSS is scoped here. Left out:',
  },
  helpers: {
    _c: 'Creates the vnode of an element or a component from its tag, data and children.',
    _v: 'Creates a text vnode.',
    _s: 'Turns a value into text: nothing for null, JSON for arrays and plain objects.',
    _m: 'Renders the static function with this index once, then reuses its vnode. Inside `v-for` it renders afresh.',
    _l: 'Runs `v-for`: calls the function for each item of an array, object, number or iterable.',
    _u: 'Collects scoped slots into an object of functions that the child component calls.',
    _e: 'Creates a comment vnode: the placeholder of a false `v-if`, or a kept comment.',
    _t: 'Renders a `<slot>`: what the parent passed, or else the fallback.',
    _f: 'Looks up a filter by its name.',
    _k: 'Checks a key modifier. It returns true when another key was pressed.',
    _b: 'Merges the object of `v-bind`, or attributes with dynamic names, into the data.',
    _g: 'Merges the object of `v-on` into the listeners.',
    _d: 'Adds entries with dynamic names, given as name and value in turn, to an object.',
    _p: 'Prefixes a dynamic event name with the mark of `.capture`, `.once` or `.passive`.',
    _o: 'Marks a `v-once` tree inside `v-for` as static, so that patching skips it.',
    _n: 'Converts text to a number where it can, for `v-model.number`.',
    _q: 'Compares two values loosely, by their contents, for `v-model`.',
    _i: 'Finds a value in an array by loose comparison, for `v-model` on checkboxes.',
    _M: 'The helper of `memo`. It compares a part’s inputs with the last render’s, and builds the vnode only if they differ.',
    _Mv: 'Inside a builder of `memo`, gives the next of the part’s inputs.',
    _memo:
      'Returns the helper `_M` for this instance and this template, which the token stands for. A bundler imports it once.',
    $set: 'Assigns a property so that it is reactive even when it is new.',
    _ssrNode: 'Wraps ready-made HTML, so that the server needs no vnode for each element.',
    _ssrEscape: 'Escapes text for HTML.',
    _ssrList: 'Runs `v-for` and joins the strings that it gives.',
    _ssrAttr: 'Writes one bound attribute as HTML.',
    _ssrAttrs: 'Writes an object of attributes as HTML.',
    _ssrDOMProps: 'Writes those DOM properties that have an attribute as HTML.',
    _ssrClass: 'Merges the static and the bound class into one attribute.',
    _ssrStyle: 'Merges the static style, the bound style and `v-show` into one attribute.',
  },
  steps: {
    first: 'First step',
    previous: 'Previous step',
    play: 'Play',
    pause: 'Pause',
    next: 'Next step',
    last: 'Last step',
    position: 'Step',
    tokens: 'Tokens',
    stack: 'Open elements',
    emptyStack: 'Nothing is open.',
    parent: 'current parent',
    tree: 'Tree so far',
    implied: 'implied',
    empty: 'There is nothing to parse yet.',
    types: {
      'start-tag': 'start tag',
      'end-tag': 'end tag',
      text: 'text',
      comment: 'comment',
      ignored: 'ignored',
    },
    opens: (tag: string): string => `\`${tag}\` goes on the stack and becomes the current parent.`,
    selfClosing: (tag: string): string =>
      `\`${tag}\` can hold nothing, so the stack stays as it is.`,
    closes: (tag: string): string => `\`${tag}\` takes its element off the stack.`,
    supplies: (tag: string): string =>
      `The template has no \`${tag}\` here, so the parser supplies one.`,
    appends: (parent: string): string => `This becomes a child of \`${parent}\`.`,
    leftOut: 'left out',
    drops: 'This leaves no node in the tree.',
    lostWith: (tag: string): string => `It is inside \`${tag}\`, which is left out.`,
    losses: {
      replaced: 'A later slot of the same name takes its place.',
      outsideRoot: 'A template has one root element, and this is outside it.',
      strayEndTag: 'No open element has this name, so there is nothing for it to close.',
      declaration:
        'It is a doctype, a conditional comment or a broken tag, which the parser skips.',
      comment: 'Comments are kept only with the option `comments`, and only inside the root.',
      space: 'White space here does not show on the page.',
    },
  },
  preview: {
    result: 'Result',
    frame: 'The running template',
    data: 'Data (JSON)',
    vnodes: 'Vnodes',
    rerender: 'Render again',
    restart: 'Restart',
    consent:
      'This template came from a link. Running it runs its author’s code, in a sandbox with no network.',
    run: 'Run the preview',
    hasErrors: 'Correct the errors in the template to run it.',
    omitted: {
      script: (cause: string): string =>
        `The script does not run here, as ${cause}. The data pane stands in for it.`,
      style: (cause: string): string => `A style is left out, as ${cause}.`,
    },
    causes: {
      setup: (): string => 'it is `<script setup>`',
      lang: (language: string): string => `it is written in \`${language}\``,
      src: (file: string): string => `it is in another file, \`${file}\``,
      import: (name: string): string => `it imports \`${name}\`, and the preview has only \`vue\``,
      syntax: (): string => 'it has JSX or decorators',
      module: (): string => 'it is a CSS module',
    },
    asProps: (unused: string): string =>
      `These are the component’s props.${unused && ` It does not declare ${unused}.`}`,
    line: (line: number): string => `Line ${line}`,
    outOfDate: 'Out of date',
    stale: {
      data: 'Out of date: the data has a mistake, so it is not used.',
      render: 'Out of date: the last render failed.',
      script: 'Out of date: the script failed.',
      stuck: 'The template’s code is not answering. Correct it, or press Restart.',
    },
    problems: {
      warning: (detail: string): string => `Vue warns: ${detail}`,
      error: (detail: string): string => detail,
      loop: (): string => `A loop was stopped after ${LOOP_LIMIT_S} seconds.`,
      patch: (detail: string): string =>
        `Vue could not update the page, so the preview built it anew. An app would have stopped here. ${detail}`,
    },
    invalidData: (line: number, column: number): string =>
      `The data is not valid JSON at line ${line}, column ${column}.`,
    dataNotObject: 'The data must be a JSON object.',
    summary: (renders: number, reused: number, total: number): string =>
      `Render ${renders}: ${reused} of ${count(total, 'vnode')} reused`,
    waiting: (summary: string, n: number): string =>
      `${summary}. Waiting for a pause in typing: ${count(n, 'component')}.`,
    caughtUp: (summary: string, n: number, lag: number): string =>
      `${summary}. ${count(n, 'component')} caught up, ${lag} ms after the last key.`,
    origins: {
      created: 'created',
      stored: 'created, now cached',
      cached: 'reused from the cache',
      once: 'created, but not patched',
      reused: 'reused',
      waiting: 'waits for a pause',
      'caught-up': 'caught up',
    },
  },
  race: {
    intro:
      'Both compilers take turns on the current template, in a worker, with no cache. Vue’s is downloaded from this site on the first run, and runs in production mode, its fastest.',
    start: 'Start the race',
    running: 'Racing…',
    ratio: (ratio: string, isFaster: boolean): string =>
      `${ratio}× ${isFaster ? 'faster' : 'slower'}`,
    detail: (characters: number, rounds: number): string =>
      `Time for one compile of ${count(characters, 'character')}: the median of ${count(rounds, 'round')}.`,
    equal: 'The outputs are equal, byte for byte.',
    different: 'The outputs differ, from here on:',
    strict: 'Vue’s compiler cannot remove `with`, so the client code is compared.',
    memo: '`memo` is left off here: see Live race.',
    isTS: 'Vue’s compiler leaves types in the code.',
    nothing: 'There is nothing to race on: the template has no element.',
    overLimit: 'There is nothing to race on: the template passes a limit of the compiler.',
    notLoaded: 'The race could not be loaded. Check the network, and try again.',
    timedOut: (compiler: string, seconds: number): string =>
      `The race was stopped after ${seconds} seconds, while ${compiler} was compiling.`,
    failed: (compiler: string, reason: string): string => `${compiler} failed: ${reason}`,
  },
  live: {
    scene: 'App',
    scenes: (fields: number, rows: number): Record<string, string> => ({
      form: `Form of ${fields} fields`,
      table: `Table of ${rows} rows`,
    }),
    invitations: {
      form: 'Hold a key down in a field on each side.',
      table: 'Move the pointer over the rows on each side.',
    },
    intro:
      'It is one template on stock Vue, compiled here with and without `memo`. The time is Vue’s script, without layout and paint. With `memo`, components whose inputs are the same wait while you type. Their catch-up is timed apart.',
    sides: { plain: 'Without memo', memo: 'With memo' },
    update: 'One update',
    rendered: (n: number): string => `The last update rendered ${count(n, 'component')}.`,
    waiting: 'The others wait for a pause.',
    caughtUp: (n: number, lag: number, time: number): string =>
      `${lag} ms after it, ${n} caught up in ${time} ms.`,
    more: (n: number): string => `A ratio needs ${count(n, 'more update')} here.`,
  },
  examples: {
    lessThan: [
      'A < that is text',
      'No tag name follows the `<` in `3<5`, so the parser keeps it as text.',
    ],
    staticRoot: [
      'A static root',
      'Nothing here can change, so the whole tree is hoisted and `render` is only `_m(0)`.',
    ],
    forAliases: [
      'The aliases of v-for',
      '`v-for` splits into `for`, `alias`, `iterator1` and `iterator2`. As an unclosed root it also earns two errors.',
    ],
    tour: [
      'Static and dynamic',
      'Point at source, a node or code: the other panes follow. Green is static; amber makes a node dynamic.',
    ],
    onlyText: [
      'Too small to hoist',
      'Both paragraphs are static, but one whose only child is text is cheaper to create than to cache.',
    ],
    conditions: [
      'v-if chains',
      'The branches move into the `ifConditions` of the first, and become nested `?:` in the code.',
    ],
    model: [
      'What v-model expands to',
      '`v-model` is a `value` property, an `input` listener and a run-time directive.',
    ],
    modifiers: ['Event modifiers', 'Modifiers become guard statements in front of the handler.'],
    filters: ['Filters', 'A filter is a call: `a | upper` becomes `_f("upper")(a)`.'],
    scopedSlots: [
      'Scoped slots',
      'A scoped slot leaves `children` and becomes a function that the child calls.',
    ],
    once: [
      'v-once',
      '`v-once` uses the static cache although its content is dynamic. Watch it in Preview.',
    ],
    impliedTags: [
      'Implied end tags',
      'HTML lets some end tags be left out. Open Parser steps to see the parser supply them.',
    ],
    strict: [
      'Code without with',
      'Names that the template does not declare get `_vm.` in front. `item` is local, so it does not.',
    ],
    memo: [
      'Reusing vnodes',
      'With `memo`, each mark says what its node depends on. Click a row in Preview to see what is reused.',
    ],
    component: [
      'A whole component',
      'Preview runs the script and the styles, and the data gives the props. Stages shows what `scoped` makes of the CSS.',
    ],
    waiting: [
      'Waiting while you type',
      'With `memo`, components whose inputs are the same wait for a pause. Type in Preview, and watch the cards count.',
    ],
    typescript: [
      'TypeScript',
      'With `isTS`, types are read and left out of the code. `| undefined` is not taken for a filter.',
    ],
    ssr: [
      'Server rendering',
      'On the server, plain elements become string concatenation instead of vnodes.',
    ],
    mistakes: [
      'Errors and tips',
      'Each finding names its cause and the remedy. Choose one below to jump to it.',
    ],
  },
}
