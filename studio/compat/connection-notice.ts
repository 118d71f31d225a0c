// For a writer who types during an outage. The Studio is not told of a short one, because it would
// lock its forms, so this notice takes the place of its own.
// Test: tests/studio/outage.test.ts.
import { useToast } from '@sanity/ui'
import { useEffect, type ReactNode } from 'react'
import { distinctUntilChanged, map, of, skipWhile, switchMap, timer } from 'rxjs'
import { definePlugin, type LayoutProps } from 'sanity'
import { isConnected } from './stream-socket'

/** A shorter outage is over before anyone could read about it. */
const UNNOTICED_MILLISECONDS = 2000

function ConnectionNotice(props: LayoutProps): ReactNode {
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
  return props.renderDefault(props)
}

export const connectionNotice = definePlugin({
  name: 'connection-notice',
  studio: { components: { layout: ConnectionNotice } },
})
