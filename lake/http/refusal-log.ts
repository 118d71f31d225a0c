import { networkOf, RateLimit } from '@/platform/rate-limit'
import type { Lake } from '../lake'
import type { Caller } from './caller'
import type { ApiOptions } from './context'

/** Puts refusals in the activity log, without delaying the answer. */
export class RefusalLog {
  private readonly recent = new RateLimit(1)

  constructor(
    private readonly lake: Lake,
    private readonly options: ApiOptions,
  ) {}

  /** For a refusal whose rate is limited elsewhere. */
  add(caller: Caller, group: 'sign-in' | 'access', summary: string): void {
    const { activity } = this.lake
    activity.note(caller.source(), `${group}.refused`, summary).catch(this.options.onError)
  }

  /**
   * Logs a refusal that a caller can repeat without limit, at most once a minute for each caller
   * and cause.
   */
  addSome(caller: Caller, group: 'sign-in' | 'access', summary: string): void {
    const key = [networkOf(caller.address), caller.identify()?.id, summary].join(' ')
    if (this.recent.admit({ [key]: 1 })) this.add(caller, group, summary)
  }
}
