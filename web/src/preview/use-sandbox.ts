// The page's side of the preview's frame.
import { computed, onBeforeUnmount, ref, shallowRef, watch, type Ref } from 'vue'
import { isFeedback, type Command, type FrameState } from './messages'

const PING_MS = 1000
const MISSED_PINGS = 4
// Chromium puts a new frame in the process of a stuck one, until it has ended that process.
const COOL_DOWN_MS = 1500

interface Sandbox {
  state: Ref<FrameState | null>
  /** The key of the frame, or null while there must be none. */
  frameKey: Ref<number | null>
  isStuck: Ref<boolean>
  send: (command: Command) => void
  restart: () => void
  /** To be called when the frame has loaded. */
  onLoad: () => void
}

/** Keeps the frame running `job`. While that is null, the frame is left as it is. */
export function useSandbox(
  frame: Ref<HTMLIFrameElement | undefined>,
  job: Ref<Command | null>,
): Sandbox {
  const state: Sandbox['state'] = shallowRef(null)
  const frameKey = ref<number | null>(0)
  const unanswered = ref(0)
  const isStuck = computed(() => unanswered.value >= MISSED_PINGS)

  let loadedFrame: HTMLIFrameElement | undefined
  let restarts = 0
  let coolDown: number | undefined

  // A sandboxed frame has no origin to name.
  const send = (command: Command): void => loadedFrame?.contentWindow?.postMessage(command, '*')

  function restart(): void {
    const delay =
      unanswered.value > 0 ? COOL_DOWN_MS * Math.ceil(unanswered.value / MISSED_PINGS) : 0
    state.value = frameKey.value = null
    loadedFrame = undefined
    unanswered.value = 0
    clearTimeout(coolDown)
    coolDown = window.setTimeout(
      () => (frameKey.value = ++restarts),
      Math.min(delay, 2 * COOL_DOWN_MS),
    )
  }

  function run(): void {
    if (job.value && isStuck.value) restart()
    else if (job.value) send(job.value)
  }

  function onLoad(): void {
    loadedFrame = frame.value
    unanswered.value = 0
    run()
  }

  function ping(): void {
    if (!frame.value) return
    unanswered.value++
    if (loadedFrame) send({ type: 'ping' })
    else if (isStuck.value && restarts > 0) restart()
  }

  function receive({ source, data }: MessageEvent): void {
    if (source !== frame.value?.contentWindow || !isFeedback(data)) return
    unanswered.value = 0
    if (data.type === 'state') state.value = data
  }

  const pings = setInterval(ping, PING_MS)
  watch(job, run)
  addEventListener('message', receive)
  onBeforeUnmount(() => {
    clearInterval(pings)
    clearTimeout(coolDown)
    removeEventListener('message', receive)
  })
  return { state, frameKey, isStuck, send, restart, onLoad }
}
