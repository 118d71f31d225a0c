import { useEffect, useSyncExternalStore, type ReactNode } from 'react'
import { fromEvent, merge, throttleTime, type BehaviorSubject } from 'rxjs'
import { useCurrentUser, type LayoutProps } from 'sanity'
import { LAKE_PATH } from '@/model/sanity'
import { hasExpired, setSignedInUser } from '../compat/sign-in-state'
import { proofRequest } from './proof'
import { SignInCover } from './sign-in-cover'

const KEEP_ALIVE_MILLISECONDS = 60_000

/** Keeps the sign-in alive while someone works, and asks for a new one without leaving the page. */
export function SignInGuard(props: LayoutProps): ReactNode {
  const userId = useCurrentUser()?.id
  const isExpired = useValue(hasExpired)
  const endProof = useValue(proofRequest)

  useEffect(() => {
    setSignedInUser(userId)
    const inputs = ['pointerdown', 'keydown', 'wheel'].map((type) =>
      fromEvent(window, type, { capture: true, passive: true }),
    )
    const subscription = merge(...inputs)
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

function useValue<T>(subject: BehaviorSubject<T>): T {
  return useSyncExternalStore(
    (notify) => {
      const subscription = subject.subscribe(notify)
      return () => subscription.unsubscribe()
    },
    () => subject.value,
  )
}
