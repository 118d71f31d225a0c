import { DocumentIcon, EllipsisHorizontalIcon } from '@sanity/icons'
import {
  Badge,
  Button,
  Card,
  Flex,
  Menu,
  MenuButton,
  MenuItem,
  Stack,
  Text,
  useToast,
  type BadgeTone,
} from '@sanity/ui'
import prettyBytes from 'pretty-bytes'
import { useState, type ReactNode } from 'react'
import type { UploadRow } from '@/model/uploads'
import { useMayPublish } from '../people/use-role'
import { shortTime } from '../ui/times'
import { useAction } from '../ui/use-action'
import {
  DeleteDialog,
  PublicByLinkDialog,
  RenameDialog,
  ReplaceDialog,
  type FileProps,
} from './dialogs'
import { isUnused } from './filters'
import { Places } from './places'

const THUMBNAIL = 72
const dialogs = {
  delete: DeleteDialog,
  rename: RenameDialog,
  replace: ReplaceDialog,
  link: PublicByLinkDialog,
}

export function FileRow({ upload, api }: FileProps): ReactNode {
  const { id, name, size, uploader, uploadedAt, usedOn, isPublicByLink, visibility } = upload
  const [open, setOpen] = useState<keyof typeof dialogs>()
  const [run] = useAction('That did not work')
  const toast = useToast()
  const mayPublish = useMayPublish()
  const url = api.urlOf(upload)
  const [label, tone] = badgeOf(upload)
  const OpenDialog = open && dialogs[open]

  const copyLink = async (): Promise<void> => {
    await navigator.clipboard.writeText(url)
    const description =
      visibility === 'public'
        ? undefined
        : 'It works only for staff, until a published page links to it or it is made public by link.'
    toast.push({ status: 'success', title: 'The link was copied', description, closable: true })
  }

  return (
    <Card as="li" aria-label={name} padding={3} radius={3} border>
      <Flex align="center" gap={3} wrap="wrap">
        <Thumbnail upload={upload} url={url} />
        <Stack flex={1} gap={3} style={{ minWidth: '10rem', overflowWrap: 'anywhere' }}>
          <Text weight="medium">
            <a href={url} target="_blank" rel="noreferrer" style={{ color: 'inherit' }}>
              {name}
            </a>
          </Text>
          <Text size={1} muted>
            {[prettyBytes(size), uploader, shortTime(uploadedAt)].filter(Boolean).join(' · ')}
          </Text>
          {usedOn.length > 0 && (
            <Text size={1} muted>
              Used on <Places places={usedOn} />
            </Text>
          )}
        </Stack>
        <Flex align="center" gap={2} wrap="wrap">
          {isUnused(upload) && <Badge tone="caution">Unused</Badge>}
          <Badge tone={tone}>{label}</Badge>
          {mayPublish && <Button mode="ghost" text="Replace" onClick={() => setOpen('replace')} />}
          {mayPublish && (
            <Button
              mode="ghost"
              tone="critical"
              text="Delete for good"
              onClick={() => setOpen('delete')}
            />
          )}
          <MenuButton
            id={`more-${id}`}
            button={<Button mode="bleed" icon={EllipsisHorizontalIcon} aria-label="More" />}
            popover={{ portal: true, placement: 'bottom-end' }}
            menu={
              <Menu>
                <MenuItem text="Copy link" onClick={() => run(copyLink)} />
                {mayPublish && <MenuItem text="Rename" onClick={() => setOpen('rename')} />}
                {mayPublish && (
                  <MenuItem
                    text={isPublicByLink ? 'End public link' : 'Make public by link'}
                    onClick={() => setOpen('link')}
                  />
                )}
              </Menu>
            }
          />
        </Flex>
      </Flex>
      {OpenDialog && <OpenDialog upload={upload} api={api} onClose={() => setOpen(undefined)} />}
    </Card>
  )
}

function badgeOf({ visibility, isPublicByLink }: UploadRow): [string, BadgeTone] {
  if (isPublicByLink) return ['Public by link', 'positive']
  if (visibility === 'private') return ['Private', 'default']
  return [visibility === 'cropped' ? 'Public as cropped' : 'Public', 'positive']
}

function Thumbnail({ upload, url }: { upload: UploadRow; url: string }): ReactNode {
  const size = { width: THUMBNAIL, height: THUMBNAIL }
  return (
    <Card tone="transparent" radius={2} overflow="hidden" style={{ ...size, flex: 'none' }}>
      {upload.kind === 'image' ? (
        // eslint-disable-next-line @next/next/no-img-element -- The store resizes it.
        <img
          src={`${url}?w=${2 * THUMBNAIL}&h=${2 * THUMBNAIL}&fit=max&auto=format&frame=1`}
          alt=""
          loading="lazy"
          style={{ ...size, objectFit: 'contain' }}
        />
      ) : (
        <Flex direction="column" align="center" justify="center" gap={3} height="fill">
          <Text size={3} muted>
            <DocumentIcon />
          </Text>
          <Text size={0} muted>
            {upload.path.replace(/.*\./, '').toUpperCase()}
          </Text>
        </Flex>
      )}
    </Card>
  )
}
