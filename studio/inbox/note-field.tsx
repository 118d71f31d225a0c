import { Button, Card, Flex, Stack, Text, TextArea } from '@sanity/ui'
import { useState, useSyncExternalStore, type ReactNode } from 'react'
import type { Lead } from '@/model/leads/lead'
import { useInbox } from './inbox-context'
import { joinNotes } from './notes'
import { Section, Typed } from './parts'

export function NoteField({ lead: { _id, note = '' } }: { lead: Lead }): ReactNode {
  const { notes } = useInbox()
  const unsaved = useSyncExternalStore(notes.subscribe, () => notes.unsavedOf(_id))
  // The lead is fetched a moment after the note is saved. Until then, the typed text is shown.
  const [typed, setTyped] = useState(unsaved?.text)
  if (!unsaved && typed === note) setTyped(undefined)

  // The colleague may still be typing, so the live note is shown as soon as it is theirs.
  const theirs =
    unsaved?.theirs === undefined || unsaved.expected.includes(note) ? unsaved?.theirs : note

  const saved = `${(typed ?? note) ? 'Saved. ' : ''}Only administrators and sales see it.`
  const saving = unsaved?.isFailing ? 'Not saved yet. Keep this tab open: trying again…' : 'Saving…'
  return (
    <Section title="Note">
      <TextArea
        aria-label="Your note"
        dir="auto"
        rows={3}
        fontSize={1}
        radius={2}
        style={{ fieldSizing: 'content', minHeight: '4.5rem', resize: 'vertical' }}
        value={typed ?? note}
        onChange={({ currentTarget: { value } }) => {
          notes.type(_id, value, typed ?? note)
          setTyped(value)
        }}
      />
      {!unsaved || theirs === undefined ? (
        <Text role="status" size={1} muted={!unsaved?.isFailing}>
          {unsaved ? saving : saved}
        </Text>
      ) : (
        <Conflict
          mine={unsaved.text}
          theirs={theirs}
          onResolve={(text) => {
            notes.resolve(_id, text, theirs)
            setTyped(text === theirs ? undefined : text)
          }}
        />
      )}
    </Section>
  )
}

function Conflict(props: {
  mine: string
  theirs: string
  onResolve: (text: string) => void
}): ReactNode {
  const { mine, theirs, onResolve } = props
  return (
    <Card role="alert" tone="caution" padding={3} radius={2} border>
      <Stack gap={4}>
        <Text size={1} weight="medium">
          Your text is not saved yet. Someone else has{' '}
          {theirs ? 'changed the note to:' : 'emptied the note.'}
        </Text>
        {theirs && (
          <Text size={1}>
            <Typed>{theirs}</Typed>
          </Text>
        )}
        <Flex gap={2} wrap="wrap">
          <Button text="Keep both" onClick={() => onResolve(joinNotes(theirs, mine))} />
          <Button mode="ghost" text="Keep mine" onClick={() => onResolve(mine)} />
          <Button mode="ghost" text="Keep theirs" onClick={() => onResolve(theirs)} />
        </Flex>
      </Stack>
    </Card>
  )
}
