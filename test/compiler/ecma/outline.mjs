// Writes a record and acorn's tree in one notation, `kind.detail.flag(operands)`, to compare them.
import assert from 'node:assert/strict'

const SIGNS = `coalesce ?? or || and && bit_or | bit_xor ^ bit_and & equal == not_equal !=
  strict_equal === strict_not_equal !== less < less_equal <= greater > greater_equal >= in in
  instanceof instanceof shift_left << shift_right >> shift_unsigned >>> plus + minus - times *
  divide / remainder % power ** not ! complement ~ delete delete typeof typeof void void
  increment ++ decrement --`.split(/\s+/)
const operator = (sign) => sign && SIGNS[SIGNS.lastIndexOf(sign) - 1]

const SHOWN_FLAGS = /optional|chain|arrow|async|generator|declaration|static/
const HIDDEN_DETAILS = /^(none|read|value)$/

const isEdge = ({ kind }) => kind.startsWith('with_')

/** The root of a record's terms, each with its `parts`. Checks what the header promises. */
export function treeOf(terms) {
  const stack = []
  let end = 0
  for (const term of terms) {
    const parts = stack.splice(stack.length - term.operands)
    assert.equal(
      term.size,
      parts.reduce((sum, { size }) => sum + size, 1),
    )
    if (!isEdge(term)) {
      assert.ok(term.start <= term.end && term.end >= end)
      end = term.end
    }
    stack.push({ ...term, parts })
  }
  assert.equal(stack.length, 1)
  return stack[0]
}

/** For reading: a leaf is its text. */
export function sketch({ text, terms }) {
  const write = ({ kind, parts, start, end }) =>
    parts.length || start === end
      ? `${kind}(${parts.map(write).join(' ')})`
      : text.slice(start, end)
  return write(treeOf(terms()))
}

// acorn has no node with the span of these.
const UNPLACED = /^(empty|list|computed)/

function line(head, start, end, parts) {
  const place = UNPLACED.test(head) ? '' : `@${start}-${end}`
  return `${head}${place}(${parts.join(' ')})`
}

export function outlineOfTerm({ kind, detail, flags, start, end, parts }) {
  const shown = kind === 'name' || kind === 'private_name' || HIDDEN_DETAILS.test(detail)
  const head = [kind, ...(shown ? [] : [detail]), ...flags.filter((f) => SHOWN_FLAGS.test(f))]
  return line(head.join('.'), start, end, parts.filter((each) => !isEdge(each)).map(outlineOfTerm))
}

const EMPTY = { type: 'EmptyStatement' }
const made = (head, parts, { start, end } = {}) => ({ head, parts, start, end })
const asKey = (node) => node && (node.type === 'Identifier' ? made('key', [], node) : node)
const keyOf = (node) => (node.computed ? made('computed', [node.key]) : asKey(node.key))
const listed = (nodes) => nodes.filter(({ type }) => type !== 'EmptyStatement')
const asBody = (node) =>
  node.type === 'BlockStatement' ? made('body', listed(node.body), node) : node
const flag = (name, isSet) => (isSet ? `.${name}` : '')
const link = (node) => flag('is_optional', node.optional) + flag('ends_chain', node.endsChain)

function branches({ test, consequent, alternate }) {
  const rest = alternate?.type === 'IfStatement' ? branches(alternate) : [alternate]
  return [test, consequent, ...rest]
}

function callable(node) {
  const head =
    flag('is_arrow', node.type.startsWith('Arrow')) +
    flag('is_async', node.async) +
    flag('is_generator', node.generator) +
    flag('is_declaration', node.type.endsWith('Declaration'))
  return [`function${head}`, node.id, made('list', node.params), asBody(node.body)]
}

function property(node) {
  const isMethod = node.method || /method|constructor/.test(node.kind)
  const detail = /^[gs]et$/.test(node.kind) ? `.${node.kind}ter` : flag('method', isMethod)
  return [`property${detail}${flag('is_static', node.static)}`, keyOf(node), node.value ?? EMPTY]
}

function literal({ regex, raw }) {
  if (regex) return 'regex'
  return /^['"]/.test(raw) ? 'string' : /^[a-z]/.test(raw) ? raw : 'number'
}

const klass = (node) => [
  `class${flag('is_declaration', node.type.endsWith('Declaration'))}`,
  node.id ?? EMPTY,
  node.superClass ?? EMPTY,
  ...node.body.body,
]
const binary = (n) => [`binary.${operator(n.operator)}`, n.left, n.right]
const prefix = (n) => [`${n.prefix ? 'prefix' : 'postfix'}.${operator(n.operator)}`, n.argument]
const items = (n) => n.elements.map((each) => each ?? EMPTY)

const NODES = {
  Identifier: () => ['name'],
  PrivateIdentifier: () => ['private_name'],
  Literal: (n) => [literal(n)],
  ThisExpression: () => ['this'],
  Super: () => ['super'],
  MetaProperty: () => ['new_target'],
  TemplateElement: () => ['chunk'],
  TemplateLiteral: (n) => ['template', ...n.quasis.flatMap((q, i) => [q, n.expressions[i]])],
  TaggedTemplateExpression: (n) => ['tagged', n.tag, n.quasi],
  MemberExpression: (n) =>
    n.computed
      ? [`index${link(n)}`, n.object, n.property]
      : [`member${link(n)}`, n.object, asKey(n.property)],
  CallExpression: (n) => [`call${link(n)}`, n.callee, ...n.arguments],
  ImportExpression: (n) => [
    'call',
    made('import', [], { start: n.start, end: n.start + 6 }),
    n.source,
    n.options,
  ],
  ChainExpression: (n) => NODES[n.expression.type]({ ...n.expression, endsChain: true }),
  NewExpression: (n) => ['new', n.callee, ...n.arguments],
  ParenthesizedExpression: (n) => ['group', n.expression],
  SequenceExpression: (n) => ['sequence', ...n.expressions],
  ArrayExpression: (n) => ['array', ...items(n)],
  ArrayPattern: (n) => ['array_pattern', ...items(n)],
  ObjectExpression: (n) => ['object', ...n.properties],
  ObjectPattern: (n) => ['object_pattern', ...n.properties],
  Property: property,
  MethodDefinition: property,
  PropertyDefinition: property,
  StaticBlock: (n) => ['body', ...listed(n.body)],
  SpreadElement: (n) => ['spread', n.argument],
  RestElement: (n) => ['spread', n.argument],
  AssignmentPattern: (n) => ['default', n.left, n.right],
  UnaryExpression: prefix,
  UpdateExpression: prefix,
  AwaitExpression: (n) => ['prefix.await', n.argument],
  BinaryExpression: binary,
  LogicalExpression: binary,
  ConditionalExpression: (n) => ['conditional', n.test, n.consequent, n.alternate],
  AssignmentExpression: ({ operator: sign, left, right }) => [
    `assign${flag(operator(sign.slice(0, -1)), sign !== '=')}`,
    left,
    right,
  ],
  YieldExpression: (n) => [`yield${flag('times', n.delegate)}`, n.argument],
  FunctionExpression: callable,
  FunctionDeclaration: callable,
  ArrowFunctionExpression: callable,
  ClassExpression: klass,
  ClassDeclaration: klass,
  EmptyStatement: () => ['empty'],
  ExpressionStatement: (n) => ['statement', n.expression],
  BlockStatement: (n) => ['block', ...listed(n.body)],
  VariableDeclaration: (n) => [`variables.${n.kind}`, ...n.declarations],
  VariableDeclarator: (n) => ['declarator', n.id, n.init],
  IfStatement: (n) => ['if', ...branches(n)],
  ForStatement: (n) => ['for', n.init ?? EMPTY, n.test ?? EMPTY, n.update ?? EMPTY, n.body],
  ForInStatement: (n) => ['for_in', n.left, n.right, n.body],
  ForOfStatement: (n) => [`for_of${flag('is_async', n.await)}`, n.left, n.right, n.body],
  WhileStatement: (n) => ['while', n.test, n.body],
  DoWhileStatement: (n) => ['do', n.body, n.test],
  SwitchStatement: (n) => ['switch', n.discriminant, ...n.cases],
  SwitchCase: (n) => ['case', n.test ?? EMPTY, ...listed(n.consequent)],
  TryStatement: (n) => ['try', n.block, n.handler, n.finalizer],
  CatchClause: (n) => ['catch', n.param, n.body],
  ReturnStatement: (n) => ['return', n.argument],
  ThrowStatement: (n) => ['throw', n.argument],
  BreakStatement: (n) => ['break', asKey(n.label)],
  ContinueStatement: (n) => ['continue', asKey(n.label)],
  LabeledStatement: (n) => ['labelled', asKey(n.label), n.body],
  DebuggerStatement: () => ['debugger'],
  WithStatement: (n) => ['with', n.object, n.body],
}

/** `offset` is how much text acorn saw before the code. */
export function outlineOfNode(node, offset) {
  const [head, ...parts] = node.head ? [node.head, ...node.parts] : NODES[node.type](node)
  const inner = parts.filter(Boolean).map((each) => outlineOfNode(each, offset))
  return line(head, node.start - offset, node.end - offset, inner)
}
