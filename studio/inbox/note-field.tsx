import { Text, TextArea } from '@sanity/ui'
import { useState, useSyncExternalStore, type ReactNode } from 'react'
import type { Lead } from '@/model/lead'
import { useInbox } from './inbox-context'
import { Section } from './parts'

export function NoteField({ lead: { _id, note = '' } }: { lead: Lead }): ReactNode {
  const { notes } = useInbox()
  const unsaved = useSyncExternalStore(notes.subscribe, () => notes.unsavedOf(_id))
  // The lead is fetched a moment after the note is saved. Until then, the typed text is shown.
  const [typed, setTyped] = useState(unsaved?.text)
  if (!unsaved && typed === note) setTyped(undefined)

  const saved =
    (typed ?? note) ? 'Saved. Only administrators see it.' : 'Only administrators see it.'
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
          notes.type(_id, value)
          setTyped(value)
        }}
      />
      <Text role="status" size={1} muted={!unsaved?.isFailing}>
        {unsaved ? saving : saved}
      </Text>
    </Section>
  )
}
