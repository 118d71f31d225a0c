import { Text, TextInput, useToast } from '@sanity/ui'
import { useState, type ReactNode } from 'react'
import type { UploadRow } from '@/model/uploads'
import { FormDialog } from '../ui/form-dialog'
import { Labelled, Message } from '../ui/parts'
import { utcDay } from '../ui/times'
import type { Erased, Files } from './files-api'
import { Places } from './places'

export interface FileProps {
  upload: UploadRow
  api: Files
}

type Props = FileProps & { onClose: () => void }

export function DeleteDialog({ upload, api, onClose }: Props): ReactNode {
  const tell = useOutcome()
  const isInUse = upload.usedOn.length > 0
  return (
    <FormDialog
      title={`Delete ${upload.name} for good?`}
      action="Delete for good"
      isDestructive
      isDisabled={isInUse}
      onSubmit={async () => tell(`${upload.name} was deleted`, await api.erase(upload))}
      onClose={onClose}
    >
      {isInUse ? (
        <Message tone="caution" border>
          It is used on <Places places={upload.usedOn} />. Remove it there first, and publish the
          change. Or replace the file instead.
        </Message>
      ) : (
        <Text size={1}>
          The file and all its resized copies are erased, and its link stops working. This cannot be
          undone. {inBackups(api.keptUntil)}
        </Text>
      )}
    </FormDialog>
  )
}

export function ReplaceDialog({ upload, api, onClose }: Props): ReactNode {
  const tell = useOutcome()
  const [file, setFile] = useState<File>()
  const isPicture = upload.kind === 'image'
  return (
    <FormDialog
      title={`Replace ${upload.name}`}
      action="Replace"
      isDestructive
      isDisabled={!file}
      onSubmit={async () => tell(`${upload.name} was replaced`, await api.replace(upload, file!))}
      onClose={onClose}
    >
      <Labelled label={isPicture ? 'The new picture' : 'The new file'}>
        <input
          type="file"
          accept={isPicture ? 'image/*' : extensionOf(upload)}
          onChange={({ currentTarget }) => setFile(currentTarget.files?.[0])}
        />
      </Labelled>
      {upload.usedOn.length > 0 && (
        <Text size={1}>
          It takes the old one’s place at once, without publishing, on{' '}
          <Places places={upload.usedOn} />.{isPicture && ' Each page keeps its crop.'}
        </Text>
      )}
      <Text size={1}>
        The old link leads to the new file, and the old file is erased. This cannot be undone.{' '}
        {inBackups(api.keptUntil)}
      </Text>
    </FormDialog>
  )
}

export function RenameDialog({ upload, api, onClose }: Props): ReactNode {
  const [typed, setTyped] = useState(upload.name)
  const name = typed.trim()
  const extension = upload.kind === 'file' ? extensionOf(upload) : ''
  return (
    <FormDialog
      title={`Rename ${upload.name}`}
      action="Rename"
      isDisabled={!name}
      onSubmit={() =>
        api.rename(upload, name.toLowerCase().endsWith(extension) ? name : name + extension)
      }
      onClose={onClose}
    >
      <Labelled label="Name">
        <TextInput
          value={typed}
          maxLength={200}
          onChange={({ currentTarget }) => setTyped(currentTarget.value)}
        />
      </Labelled>
      <Text size={1}>
        {upload.kind === 'file'
          ? 'Readers download the file under this name. Its link stays the same.'
          : 'Only staff see a picture’s name.'}
      </Text>
    </FormDialog>
  )
}

export function PublicByLinkDialog({ upload, api, onClose }: Props): ReactNode {
  // The list reloads before the dialog closes, and its question must not flip meanwhile.
  const [wasPublic] = useState(upload.isPublicByLink)
  const whole = upload.kind === 'image' ? 'the whole picture, uncropped' : 'the file'
  return (
    <FormDialog
      title={wasPublic ? `End the public link to ${upload.name}?` : `Make ${upload.name} public?`}
      action={wasPublic ? 'End public link' : 'Make public by link'}
      onSubmit={() => api.setPublicByLink(upload, !wasPublic)}
      onClose={onClose}
    >
      <Text size={1}>
        {wasPublic
          ? 'The link will work for visitors only while a published page shows the file.'
          : `Anyone who has this link can open ${whole}, even if no page shows it.`}
      </Text>
      <Message tone="transparent" border style={{ userSelect: 'all' }}>
        {api.urlOf(upload)}
      </Message>
    </FormDialog>
  )
}

const extensionOf = ({ path }: UploadRow): string => path.slice(path.lastIndexOf('.'))

function inBackups(keptUntil: string | undefined): string {
  if (!keptUntil) return 'The site keeps no backups of it.'
  return `The site’s backups keep the old file until ${utcDay(keptUntil)} at the latest, if they keep running.`
}

function useOutcome(): (title: string, erased: Erased) => void {
  const toast = useToast()
  return (title, { unfinishedPurge }) =>
    toast.push({
      title,
      closable: true,
      status: unfinishedPurge ? 'warning' : 'success',
      description:
        unfinishedPurge &&
        'Its name may still be in the database, which is busy or has a full disk. Erasing finishes by itself after that.',
    })
}
