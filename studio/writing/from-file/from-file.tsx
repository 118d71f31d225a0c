import { EditIcon, UploadIcon } from '@sanity/icons'
import { Button, Card, Flex, Stack, Text } from '@sanity/ui'
import { useRef, useState, type DragEvent, type ReactNode } from 'react'
import { useClient } from 'sanity'
import { useRouter } from 'sanity/router'
import { CLIENT_OPTIONS } from '@/model/sanity'
import { useMayWrite } from '../../people/use-role'
import { Explained, Message, Placeholder, reasonOf } from '../../ui/parts'
import { createDraft, type Created } from './create-draft'
import { isPicture, readFile } from './read-file'
import { UserError } from '@/platform/errors'

type Outcome = { reading: string } | { failure: string } | { created: Created }

/** The pane "New article from a file". */
export function FromFile(): ReactNode {
  const client = useClient(CLIENT_OPTIONS)
  const mayWrite = useMayWrite()
  const input = useRef<HTMLInputElement>(null)
  const [outcome, setOutcome] = useState<Outcome>()
  const isBusy = !!outcome && 'reading' in outcome

  async function take(files: File[]): Promise<void> {
    if (isBusy || files.length === 0) return
    const [file, another] = files.filter((each) => !isPicture(each))
    if (!file || another) {
      return setOutcome({ failure: 'Choose one Word (.docx) or Markdown (.md) file at a time.' })
    }
    setOutcome({ reading: file.name })
    try {
      const read = await readFile(file)
      setOutcome({ created: await createDraft(client, read, files.filter(isPicture)) })
    } catch (error) {
      const reason = error instanceof UserError ? error.message : reasonOf(error)
      setOutcome({ failure: `No article was made of ${file.name}. ${reason}` })
    }
  }
  const onDrop = (event: DragEvent): void => {
    event.preventDefault()
    void take([...event.dataTransfer.files])
  }

  if (!mayWrite) return <Placeholder>Your role can read articles, but not add any.</Placeholder>
  return (
    <Stack
      padding={4}
      gap={4}
      data-testid="from-file"
      style={{ maxWidth: '40rem', overflowWrap: 'anywhere' }}
    >
      <Card
        padding={4}
        radius={2}
        border
        onDragOver={(event) => event.preventDefault()}
        onDrop={onDrop}
      >
        <Stack gap={4}>
          <Explained title="Drop a Word (.docx) or Markdown (.md) file here">
            It becomes a draft, which visitors do not see. Word’s comments, deleted or blacked-out
            text and the cropped-off parts of pictures stay out. For Markdown, choose its pictures
            along with it.
          </Explained>
          <Flex>
            <Button
              mode={outcome && 'created' in outcome ? 'ghost' : 'default'}
              icon={UploadIcon}
              text="Choose a file"
              loading={isBusy}
              onClick={() => input.current?.click()}
            />
          </Flex>
        </Stack>
        <input
          ref={input}
          type="file"
          hidden
          multiple
          accept=".docx,.md,.markdown,.mdx,image/*"
          onChange={({ currentTarget }) => {
            void take([...(currentTarget.files ?? [])])
            // So that the same file can be chosen again.
            currentTarget.value = ''
          }}
        />
      </Card>
      <div role="status">{outcome && <Result outcome={outcome} />}</div>
    </Stack>
  )
}

function Result({ outcome }: { outcome: Outcome }): ReactNode {
  const { navigateIntent } = useRouter()
  if ('reading' in outcome) return <Message tone="transparent">Reading {outcome.reading}…</Message>
  if ('failure' in outcome) return <Message tone="critical">{outcome.failure}</Message>
  const { id, title, notes } = outcome.created
  return (
    <Stack gap={4}>
      <Message tone="positive">
        “{title}” is saved as a draft. {notes.length === 0 && 'Nothing was left out.'}
      </Message>
      {notes.length > 0 && (
        <Stack gap={2}>
          <Text as="h2" size={1} weight="medium">
            Left out or changed
          </Text>
          <Stack as="ul">
            {notes.map((note) => (
              <Card as="li" key={note} paddingY={3} borderBottom>
                <Text size={1}>{note}</Text>
              </Card>
            ))}
          </Stack>
        </Stack>
      )}
      <Flex>
        <Button
          icon={EditIcon}
          text="Open the draft"
          onClick={() => navigateIntent('edit', { id, type: 'article' })}
        />
      </Flex>
    </Stack>
  )
}
