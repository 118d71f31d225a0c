import { Button, Flex, Heading, Stack, Text, TextArea } from '@sanity/ui'
import { useEffect, useState, type ReactNode } from 'react'
import { connection, openDocuments, unsavedDocuments } from '../compat/connection'
import { clearSetAside, setAsideEdits } from '../compat/set-aside'
import { hasExpired, isShutOut, reloadStudio, unsavedChecks } from '../compat/sign-in-state'
import { Labelled } from '../ui/parts'
import { useSubject } from '../ui/use-subject'
import { Modal } from './modal'
import { textOf } from './typed-text'
import { YourText } from './your-text'

const wording = {
  lost: {
    title: 'Editing is paused',
    text: 'There is no connection to the site. Keep this tab open: editing goes on by itself when the connection is back.',
  },
  expired: {
    title: 'Editing is paused',
    text: 'Your session has expired. When you stop typing, you can sign in again and go on.',
  },
  back: {
    title: 'You can edit again',
    text: 'What you typed during the pause is not in the document. Copy it, then paste it where it belongs.',
  },
  outdated: {
    title: 'Loading the latest version',
    text: 'The document changed during the pause. Your own text is kept.',
  },
  shutOut: {
    title: 'Your last changes are not saved',
    text: 'You were signed out, or someone else signed in with this browser. To save your changes, sign in again in another tab and come back here.',
  },
}

function discard(): void {
  clearSetAside()
  void reloadStudio()
}

/** Covers the Studio while nothing can be saved. */
export function PausedDialog(): ReactNode {
  const state = useSubject(connection)
  const documents = useSubject(openDocuments)
  const isExpired = useSubject(hasExpired)
  const isOut = useSubject(isShutOut)
  // Someone in mid-sentence does not stop at once, and those keys must not be lost either.
  const [typed, setTyped] = useState('')

  const mustReload = state === 'outdated' && !typed
  useEffect(() => {
    if (mustReload) location.reload()
  }, [mustReload])
  useEffect(() => {
    const hasTyped = (): boolean => typed !== ''
    unsavedChecks.add(hasTyped)
    return () => void unsavedChecks.delete(hasTyped)
  }, [typed])

  const isBack =
    state === 'outdated' || (state === 'up' && documents.every(({ isListening }) => isListening))
  const isPaused = !isBack && documents.length > 0
  if (!isPaused && !isOut && !typed && !mustReload) return null

  const reason = isOut
    ? 'shutOut'
    : isExpired
      ? 'expired'
      : !isBack
        ? 'lost'
        : typed
          ? 'back'
          : 'outdated'
  const unsaved = [
    ...(isOut ? setAsideEdits.value : []),
    ...(isBack && !isOut ? [] : unsavedDocuments()),
  ]
  const edits = unsaved.flatMap(({ type, edits }) =>
    edits.filter(({ mine }) => textOf(mine)).map((edit) => ({ type, edit })),
  )
  const allText = [...edits.map(({ edit }) => textOf(edit.mine)), typed].join('\n\n').trim()
  const copy = (): Promise<void> => navigator.clipboard.writeText(allText)

  return (
    <Modal hidesStudio={isOut}>
      <Stack gap={4}>
        <Heading id="paused-title" as="h2" size={1}>
          {wording[reason].title}
        </Heading>
        <Text id="paused-text" role="status" size={1}>
          {wording[reason].text}
        </Text>
        {edits.length > 0 && !isOut && <Text size={1}>These changes may not be saved yet:</Text>}
        {edits.map((each, at) => (
          <YourText key={at} {...each} />
        ))}
        <Labelled label="Anything that you type now is kept here">
          <TextArea
            rows={3}
            value={typed}
            onChange={(event) => setTyped(event.currentTarget.value)}
          />
        </Labelled>
        <Flex gap={2} wrap="wrap">
          {reason === 'back' ? (
            <>
              <Button text="Copy and continue" onClick={() => copy().then(() => setTyped(''))} />
              <Button mode="ghost" text="Continue without it" onClick={() => setTyped('')} />
            </>
          ) : (
            allText && <Button mode="ghost" text="Copy my text" onClick={copy} />
          )}
          {isOut && (
            <Button mode="ghost" tone="critical" text="Discard my changes" onClick={discard} />
          )}
        </Flex>
      </Stack>
    </Modal>
  )
}
