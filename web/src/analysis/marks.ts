import type { InspectedNode } from 'vue-template-wasm'

export type Mark = InspectedNode['mark'] | 'reused'

/** The optimizer's mark, unless `memo` does better for a node that it found dynamic. */
export const markOf = ({ mark, memo }: Pick<InspectedNode, 'mark' | 'memo'>): Mark =>
  mark === 'dynamic' && memo?.reused ? 'reused' : mark
