import { SearchIcon, UploadIcon } from '@sanity/icons'
import {
  Box,
  Button,
  Flex,
  Heading,
  Select,
  Spinner,
  Stack,
  Text,
  TextInput,
  useToast,
} from '@sanity/ui'
import prettyBytes from 'pretty-bytes'
import { useRef, useState, type ReactNode } from 'react'
import { counted } from '@/model/counted'
import { useMayWrite } from '../people/use-role'
import { Message, Placeholder, reasonOf, ToolPage } from '../ui/parts'
import { useAction } from '../ui/use-action'
import { FileRow } from './file-row'
import { useFiles, type Files } from './files-api'
import { filters, matches, type Filter } from './filters'

const PAGE_SIZE = 50

export function FilesTool(): ReactNode {
  const api = useFiles()
  const [search, setSearch] = useState('')
  const [filter, setFilter] = useState<Filter>('All files')
  const [shown, setShown] = useState(PAGE_SIZE)
  const found = api.uploads?.filter((each) => filters[filter](each) && matches(each, search))
  const bytes = found?.reduce((sum, { size }) => sum + size, 0) ?? 0
  const show = (words: string): void => {
    setSearch(words)
    setFilter('All files')
  }

  return (
    <ToolPage>
      <Stack gap={5}>
        <Flex align="center" justify="space-between" gap={3}>
          <Heading as="h1">Files</Heading>
          {useMayWrite() && <UploadButton api={api} onAdded={show} />}
        </Flex>
        <Text size={1} muted>
          A file is private, except while a published page shows it or links to it.
        </Text>
        <Flex gap={2} wrap="wrap">
          <Box flex={1} style={{ minWidth: '12rem' }}>
            <TextInput
              type="search"
              aria-label="Search the files"
              placeholder="Search by name, page, person or link"
              icon={SearchIcon}
              fontSize={1}
              value={search}
              onChange={({ currentTarget }) => setSearch(currentTarget.value)}
            />
          </Box>
          <Box>
            <Select
              aria-label="Show"
              fontSize={1}
              value={filter}
              onChange={({ currentTarget }) => setFilter(currentTarget.value as Filter)}
            >
              {Object.keys(filters).map((name) => (
                <option key={name}>{name}</option>
              ))}
            </Select>
          </Box>
        </Flex>
        {Boolean(api.error) && (
          <Message role="alert" tone="critical" border>
            {reasonOf(api.error)}
          </Message>
        )}
        {found ? (
          <Text size={1} muted role="status">
            {found.length === 0
              ? 'No files found.'
              : `${counted(found.length, 'file')}, ${prettyBytes(bytes)}. Newest first.`}
          </Text>
        ) : (
          !api.error && <Spinner muted />
        )}
        <Stack as="ul" gap={3}>
          {found?.slice(0, shown).map((upload) => (
            <FileRow key={upload.id} upload={upload} api={api} />
          ))}
        </Stack>
        {found && found.length > shown && (
          <Button mode="ghost" text="Show more" onClick={() => setShown(shown + PAGE_SIZE)} />
        )}
      </Stack>
    </ToolPage>
  )
}

function UploadButton({
  api,
  onAdded,
}: {
  api: Files
  onAdded: (search: string) => void
}): ReactNode {
  const input = useRef<HTMLInputElement>(null)
  const [run, isBusy] = useAction('The file was not uploaded')
  const toast = useToast()
  const addOne = async (file: File): Promise<void> => {
    const { originalFilename: stored = file.name } = await api.add(file)
    onAdded(stored === file.name ? '' : stored)
    if (stored === file.name) return
    toast.push({
      status: 'info',
      closable: true,
      duration: 15_000,
      title: `${file.name} is already here, as ${stored}`,
      description: 'It keeps that name until it is renamed.',
    })
  }
  const add = async (chosen: File[]): Promise<void> => {
    for (const file of chosen) await run(() => addOne(file))
  }
  return (
    <>
      <Button
        icon={UploadIcon}
        text="Upload"
        tone="primary"
        loading={isBusy}
        onClick={() => input.current?.click()}
      />
      <input
        ref={input}
        type="file"
        multiple
        hidden
        onChange={({ currentTarget }) => {
          void add([...(currentTarget.files ?? [])])
          currentTarget.value = ''
        }}
      />
    </>
  )
}

export function NotOnHosted(): ReactNode {
  return (
    <Placeholder>
      Files works only on the embedded store. Hosted Sanity has no private files: it serves every
      upload to anyone who has its URL. To delete one, use its menu under “Reuse an upload”.
    </Placeholder>
  )
}
