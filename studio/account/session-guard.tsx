import { useEffect, useState, type ReactNode } from 'react'
import {
  debounceTime,
  distinctUntilChanged,
  fromEvent,
  map,
  merge,
  of,
  race,
  startWith,
  switchMap,
  take,
  throttleTime,
  timer,
  type Observable,
} from 'rxjs'
import { useCurrentUser, type LayoutProps } from 'sanity'
import { LAKE_PATH } from '@/model/sanity'
import { hasExpired, setSignedInUser } from '../compat/sign-in-state'
import { proofRequest } from './reauthentication'
import { SignInCover } from './sign-in-dialog'

const KEEP_ALIVE_MILLISECONDS = 60_000
const PAUSE_MILLISECONDS = 2000
const LONGEST_DELAY_MILLISECONDS = 30_000

const inputs = (type: string): Observable<Event> =>
  fromEvent(window, type, { capture: true, passive: true })

/**
 * The sign-in dialog waits for a pause in typing, since keys pressed while it opens would be lost.
 */
const needsCover = hasExpired.pipe(
  distinctUntilChanged(),
  switchMap((is) => {
    if (!is) return of(false)
    const pause = inputs('keydown').pipe(startWith(null), debounceTime(PAUSE_MILLISECONDS))
    return race(pause, timer(LONGEST_DELAY_MILLISECONDS)).pipe(
      take(1),
      map(() => true),
    )
  }),
)

/** Keeps the session alive while someone works, and asks for a new one without leaving the page. */
export function SignInGuard(props: LayoutProps): ReactNode {
  const userId = useCurrentUser()?.id
  const isExpired = useValue(needsCover)
  const endProof = useValue(proofRequest)

  useEffect(() => {
    setSignedInUser(userId)
    const subscription = merge(...['pointerdown', 'keydown', 'wheel'].map(inputs))
      .pipe(throttleTime(KEEP_ALIVE_MILLISECONDS))
      .subscribe(() => fetch(`${LAKE_PATH}/v1/auth/keep-alive`, { method: 'POST' }).catch(() => {}))
    return () => {
      subscription.unsubscribe()
      setSignedInUser(undefined)
    }
  }, [userId])

  return (
    <>
      {props.renderDefault(props)}
      {isExpired && <SignInCover reason="expired" />}
      {!isExpired && endProof && <SignInCover reason="proof" onClose={endProof} />}
    </>
  )
}

function useValue<T>(values: Observable<T>): T | undefined {
  const [value, setValue] = useState<T>()
  useEffect(() => {
    const subscription = values.subscribe((next) => setValue(() => next))
    return () => subscription.unsubscribe()
  }, [values])
  return value
}
