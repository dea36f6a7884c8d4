import { init } from 'vue-template-wasm'
import { analyze, type Report, type Request } from './analyze'

export interface Failure {
  stage: 'loading' | 'compiling'
  detail: string
}

export type Reply = { report: Report } | { failure: Failure }

const answer = (reply: Reply): void => postMessage(reply)

onmessage = async ({ data }: MessageEvent<Request>) => {
  let stage: Failure['stage'] = 'loading'
  try {
    await init()
    stage = 'compiling'
    answer({ report: analyze(data) })
  } catch (error) {
    answer({ failure: { stage, detail: String(error) } })
  }
}
