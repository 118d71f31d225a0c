import { useEffect, type ReactNode } from 'react'
import { definePlugin, useCurrentUser, type LayoutProps } from 'sanity'
import { loadSetAside } from '../compat/set-aside'
import { PausedDialog } from './paused-dialog'
import { SetAsideCards } from './set-aside-cards'

function Layout(props: LayoutProps): ReactNode {
  const userId = useCurrentUser()?.id
  useEffect(() => loadSetAside(userId), [userId])
  return (
    <>
      {props.renderDefault(props)}
      <SetAsideCards />
      <PausedDialog />
    </>
  )
}

/** Shows writers the text that could not be saved, and stops them from typing more of it. */
export const unsaved = definePlugin({ name: 'unsaved', studio: { components: { layout: Layout } } })
