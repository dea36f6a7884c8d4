// The helper that code compiled with `memo` calls. src/compiler/memo/protocol.h lists its methods.
import { MemoMethod } from '../../../build/generated/layout'
import { nextElement, nextValue } from './build'
import { slotContent } from './compare'
import { component, control } from './components'
import { lend } from './lend'
import { type Builder, isPart, Kind, NONE, nodesPart, Part, type Template, valuePart } from './part'
import { watchShapes } from './shapes'
import { boundObject, classOrStyle, styleUnderShow, watchDeeply } from './snapshots'
import { depClassOf, type Instance } from './vue-internals'

/** A method that makes a part, and returns what `use` makes of that. */
const partMethod = (kind: Kind, use?: (part: Part) => unknown) =>
  function (this: Template, builder: Builder, site: number, values?: unknown[]): unknown {
    const part = new Part(kind, values, this, site, builder)
    return use ? use(part) : part
  }

/** A method that gives `use` a value and the instance. */
const valueMethod = <Value>(use: (value: Value, vm: Instance) => unknown) =>
  function (this: Template, value: Value): unknown {
    return use(value, this.vm)
  }

const METHODS: Record<MemoMethod, unknown> & ThisType<Template> = {
  [MemoMethod.ELEMENT]: partMethod(Kind.ELEMENT),
  [MemoMethod.LENT_ELEMENT]: partMethod(Kind.ELEMENT, lend),
  [MemoMethod.CONTROL]: partMethod(Kind.CONTROL, control),
  [MemoMethod.COMPONENT]: partMethod(Kind.COMPONENT, (part) => component(part, true)),
  [MemoMethod.BOUND_TAG]: partMethod(Kind.COMPONENT, (part) => component(part, part.values[0])),
  [MemoMethod.LITERAL]: partMethod(Kind.LITERAL),
  [MemoMethod.NODES]: nodesPart,
  [MemoMethod.SLOT_CONTENT]: valueMethod(slotContent),
  [MemoMethod.CLASS_OR_STYLE]: valueMethod(classOrStyle),
  [MemoMethod.STYLE_UNDER_SHOW]: valueMethod(styleUnderShow),
  [MemoMethod.BOUND_OBJECT]: valueMethod(boundObject),
  [MemoMethod.CLASS_SWITCH]: valueMethod(watchDeeply),
  [MemoMethod.LEND]: lend,
  [MemoMethod.NEXT_INPUT]: nextValue,
  [MemoMethod.INNER_ELEMENT]: nextElement,

  [MemoMethod.ALWAYS](part: unknown): unknown {
    if (isPart(part)) part.mustPatch = true
    return part
  },

  [MemoMethod.SCOPED_SLOTS](slots: object, values: unknown[] = NONE): Part {
    // They may read the instance's own slots, which are not reactive. Their names tell which v-if held.
    return valuePart(slots, values.concat([this.vm.$slots], Object.keys(slots)))
  },

  [MemoMethod.LOOP_SOURCE](source: unknown): unknown {
    if (this.Dep) watchShapes([source], this.Dep)
    return source
  },

  [MemoMethod.STATIC_TREE](index: number): unknown {
    const { vm, staticRenderFns } = this
    if (vm.$options.staticRenderFns === staticRenderFns) return vm._m(index, true)
    const standIn = { $options: { value: { staticRenderFns } }, _staticTrees: { value: [] } }
    return vm._m.call(Object.create(vm, standIn), index, true)
  },
}

function newHelper(vm: Instance): Template {
  const helper: Template = Object.create(METHODS)
  helper.vm = vm
  helper.Dep = depClassOf(vm)
  helper.staticRenderFns = vm.$options?.staticRenderFns
  helper.statefulTags = []
  return helper
}

/** A render calls this first. Its `this` is an instance, or from test-utils just Vue's helpers. */
export default function helperFor(context: Instance, token: string): Template {
  const vm = context._self || context
  return ((vm._memoTemplates ||= {})[token] ||= newHelper(vm))
}
