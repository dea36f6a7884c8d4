// What the commonest warnings of Vue's runtime mean, for the preview.

const MEANINGS: [RegExp, (subject: string) => string][] = [
  [
    /^Property or method "(.*?)"/,
    (name) => `渲染时用到了 ${name}，但数据中没有它。请把它加到数据中。`,
  ],
  [/^Property "(.*?)" must/, (name) => `以 $ 或 _ 开头的 ${name} 只能通过 $data 访问。`],
  [/^Unknown custom element: (<.*?>)/, (tag) => `预览中没有组件 ${tag}，它被当作普通元素渲染。`],
  [
    /^Duplicate keys detected: '(.*)'/,
    (key) => `key“${key}”重复，更新可能出错。请让每个 key 唯一。`,
  ],
  [/^Failed to resolve filter: (.*)/, (name) => `预览中没有过滤器 ${name}。`],
  [/^Failed to resolve directive: (.*)/, (name) => `预览中没有指令 v-${name}。`],
  [/^Invalid handler for event "(.*?)"/, (name) => `${name} 事件的处理函数不是函数。`],
  [/^Invalid prop: .*?"(.*?)"/, (name) => `prop ${name} 的值不符合要求。`],
  [/^Avoid using non-primitive/, () => 'key 应当是字符串或数字。'],
  [/infinite update loop/, () => '渲染时修改了数据，导致不断更新。请把修改移到事件处理函数中。'],
  [/^Multiple root nodes/, () => '渲染结果有多个根节点。请用一个元素把它们包起来。'],
]

export function zhWarning(detail: string): string {
  for (const [pattern, meaning] of MEANINGS) {
    const match = pattern.exec(detail)
    if (match) return `Vue 警告：${meaning(match[1])}`
  }
  return `Vue 警告（原文）：${detail}`
}
