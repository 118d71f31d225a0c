import { useToast } from '@sanity/ui'
import { useEffect } from 'react'
import { distinctUntilChanged, map, of, skipWhile, switchMap, timer } from 'rxjs'
import { isConnected } from './stream-socket'

/** A shorter break is over before anyone could read about it. */
const UNNOTICED_MILLISECONDS = 2000

export function useConnectionNotice(): void {
  const { push } = useToast()
  useEffect(() => {
    const noticed = isConnected.pipe(
      distinctUntilChanged(),
      switchMap((is) => (is ? of(true) : timer(UNNOTICED_MILLISECONDS).pipe(map(() => false)))),
      distinctUntilChanged(),
      skipWhile(Boolean),
    )
    const subscription = noticed.subscribe((is) =>
      push(
        is
          ? { id: 'connection', status: 'success', title: 'Connected again', duration: 3000 }
          : {
              id: 'connection',
              status: 'warning',
              title: 'No connection to the site',
              description: 'Keep this tab open. What you type is saved when the site is back.',
              duration: Infinity,
            },
      ),
    )
    return () => subscription.unsubscribe()
  }, [push])
}
