import { Button, Card, Flex, Layer, Stack, Text } from '@sanity/ui'
import { useEffect, type ReactNode } from 'react'
import { useSchema } from 'sanity'
import { IntentLink } from 'sanity/router'
import { connection } from '../compat/connection'
import { useDocumentOperation, useEditState } from '../compat/internal-names'
import { keepAside, setAsideEdits, type SetAside } from '../compat/set-aside'
import { useWatchedDocument } from '../compat/watch-forms'
import { useSubject } from '../ui/use-subject'
import { isInDocument, type Edit } from './edits'
import { adding, replacing, safeEdits } from './patches'
import { textOf } from './typed-text'
import styles from './unsaved.module.css'
import { YourText } from './your-text'

/** Shows the text that could not be saved, in every tool, until its writer has decided about it. */
export function SetAsideCards(): ReactNode {
  const documents = useSubject(setAsideEdits)
  // A Studio that is about to reload still shows the edits as if they were in the document.
  const isUp = useSubject(connection) === 'up'
  if (!isUp || documents.length === 0) return null
  return (
    <Layer className={styles.cards} zOffset={1000}>
      {documents.map((aside, at) => (
        <SetAsideCard key={`${aside.id}/${at}`} aside={aside} />
      ))}
    </Layer>
  )
}

function SetAsideCard({ aside }: { aside: SetAside }): ReactNode {
  const { id, type, edits, mayRepeat } = aside
  useWatchedDocument(id, type)
  const { draft, published, ready } = useEditState(id, type)
  const { patch } = useDocumentOperation(id, type)
  const typeTitle = useSchema().get(type)?.title
  const stored = draft ?? published
  const isReady = ready && !patch.disabled

  useEffect(() => {
    if (!isReady || !setAsideEdits.value.includes(aside)) return
    const repeated = stored && mayRepeat ? safeEdits(stored, edits) : []
    const left = edits.filter(
      (edit) =>
        !repeated.includes(edit) && edit.mine !== undefined && !isInDocument(stored ?? {}, edit),
    )
    if (mayRepeat || left.length < edits.length) keepAside(aside, left)
    if (stored && repeated.length > 0) patch.execute(replacing(stored, repeated))
  }, [aside, edits, mayRepeat, stored, isReady, patch])

  if (!isReady || mayRepeat) return null
  const without = (edit: Edit): Edit[] => edits.filter((other) => other !== edit)
  const remove = (edit: Edit): void => keepAside(aside, without(edit))
  const putBack = (edit: Edit): void => {
    const { patches, waiting } = edit.key
      ? adding(stored ?? {}, edit, without(edit))
      : { patches: replacing(stored ?? {}, [edit]), waiting: without(edit) }
    keepAside(aside, waiting)
    patch.execute(patches)
  }

  return (
    <Card
      as="section"
      aria-label="Text that was not saved"
      tone="caution"
      padding={4}
      radius={3}
      border
    >
      <Stack gap={4}>
        <Text role="alert" weight="semibold">
          Some of your text was not saved
        </Text>
        <Text size={1}>
          {stored ? (
            <>
              <IntentLink intent="edit" params={{ id, type }}>
                {textOf(stored.title) || typeTitle}
              </IntentLink>{' '}
              was changed before your text reached it, or the save was refused. This is your
              version.
            </>
          ) : (
            'The document no longer exists. Adding your version starts a new draft.'
          )}
        </Text>
        {edits.map((edit, at) => (
          <Stack key={at} gap={2}>
            <YourText type={type} edit={edit} />
            <Flex gap={2} wrap="wrap">
              <Button
                text={edit.key ? 'Add my version' : 'Use my version'}
                // The second click of a double click would land on the next edit's button.
                onClick={({ detail }) => detail < 2 && putBack(edit)}
              />
              <Button
                mode="ghost"
                text="Copy"
                onClick={() => navigator.clipboard.writeText(textOf(edit.mine))}
              />
              <Button
                mode="bleed"
                text="Discard"
                onClick={({ detail }) => detail < 2 && remove(edit)}
              />
            </Flex>
          </Stack>
        ))}
      </Stack>
    </Card>
  )
}
