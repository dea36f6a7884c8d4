// The helper that code compiled with `memo` calls. src/compiler/memo/protocol.h lists its methods.
import { MemoMethod } from '../../../build/generated/layout'
import { nextElement, nextValue } from './build'
import { lend, slotContent } from './children'
import { component } from './components'
import { type Builder, Kind, nodesPart, Part } from './part'
import { addShapes, snapshot, styleUnderShow, watchDeeply } from './snapshots'
import type { Instance } from './vue-internals'

/** For one render of one template. */
class Helper implements Record<MemoMethod, unknown> {
  /** A builder may run after the instance has been given those of another template. */
  private readonly staticRenderFns: unknown

  constructor(
    private readonly vm: Instance,
    private readonly template: string,
  ) {
    this.staticRenderFns = vm.$options.staticRenderFns
  }

  [MemoMethod.ELEMENT](build: Builder, site: number, values: unknown[]): Part {
    return new Part(Kind.ELEMENT, this.template, site, values, build)
  }

  [MemoMethod.CONTROL](build: Builder, site: number, values: unknown[]): Part {
    return new Part(Kind.CONTROL, this.template, site, values, build)
  }

  [MemoMethod.COMPONENT](build: Builder, site: number, values: unknown[]): unknown {
    return component(new Part(Kind.CONTROL, this.template, site, values, build), this.vm)
  }

  [MemoMethod.LITERAL](build: Builder, site: number, values: unknown[]): Part {
    return new Part(Kind.LITERAL, this.template, site, addShapes(values), build)
  }

  [MemoMethod.SCOPED_SLOTS](slots: object, site: number, values: unknown[]): Part {
    // They may read the instance's own slots, which are not reactive. Their names tell which v-if held.
    const inputs = addShapes(values).concat([this.vm.$slots], Object.keys(slots))
    return new Part(Kind.VALUE, this.template, site, inputs, undefined, slots)
  }

  [MemoMethod.NODES](nodes: unknown): Part {
    return nodesPart(nodes)
  }

  [MemoMethod.SLOT_CONTENT](nodes: unknown[] | undefined): unknown {
    return slotContent(nodes)
  }

  [MemoMethod.CLASS_OR_STYLE](value: unknown): unknown {
    return snapshot(value, this.vm._c)
  }

  [MemoMethod.STYLE_UNDER_SHOW](value: unknown): unknown {
    return styleUnderShow(value, this.vm._c)
  }

  [MemoMethod.BOUND_OBJECT](value: unknown): unknown {
    return snapshot(value)
  }

  [MemoMethod.CLASS_SWITCH](value: unknown): unknown {
    return watchDeeply(value, this.vm._c)
  }

  [MemoMethod.LEND](part: unknown): unknown {
    return lend(part)
  }

  [MemoMethod.NEXT_INPUT](): unknown {
    return nextValue()
  }

  [MemoMethod.INNER_ELEMENT](build: Builder, site: number, count: number): unknown {
    return nextElement(build, this.template, site, count)
  }

  [MemoMethod.STATIC_TREE](index: number): unknown {
    const { vm, staticRenderFns } = this
    if (vm.$options.staticRenderFns === staticRenderFns) return vm._m(index, true)
    const standIn = { $options: { value: { staticRenderFns } }, _staticTrees: { value: [] } }
    return vm._m.call(Object.create(vm, standIn), index, true)
  }
}

/** A method of the instance, which a render calls first, with its template's token. */
export default function helperFor(this: Instance, template: string): Helper {
  return new Helper(this._self, template)
}
