import { DownloadIcon } from '@sanity/icons'
import { Button, type ButtonProps } from '@sanity/ui'
import type { ReactNode } from 'react'
import { localDate } from '@/calculator/format'
import { answerColumns } from '@/calculator/stored-estimate'
import type { Lead } from '@/model/leads/lead'
import { leadsAsCsv } from '@/model/leads/csv'
import { useAction } from '../ui/use-action'
import { useInbox } from './inbox-context'
import type { Selection } from './queries'
import { responseAsJson, responsesAsCsv } from './questionnaires/downloads'

const KEEP_FILE_MILLISECONDS = 60_000

const formats = {
  csv: {
    extension: 'csv',
    write: (leads: Lead[], siteUrl: string) => leadsAsCsv(leads, siteUrl, answerColumns),
  },
  // Every stored field, for someone who asks what is held about them.
  json: { extension: 'json', write: (leads: Lead[]) => JSON.stringify(leads, null, 2) },
  response: { extension: 'json', write: responseAsJson },
  responses: { extension: 'csv', write: responsesAsCsv },
}

interface Props extends Pick<ButtonProps, 'mode' | 'padding' | 'text'> {
  selection: Selection
  format: keyof typeof formats
  /** The start of the file's name. */
  name: string
}

export function DownloadButton({ selection, format, name, ...button }: Props): ReactNode {
  const { store, settings } = useInbox()
  const [run, isBusy] = useAction('The leads could not be downloaded')

  const download = async (): Promise<void> => {
    const { extension, write } = formats[format]
    const text = write(await store.export(selection), settings.siteUrl)
    const type = extension === 'csv' ? 'text/csv' : 'application/json'
    saveFile(
      new Blob([text], { type: `${type};charset=utf-8` }),
      `${name}-${localDate()}.${extension}`,
    )
  }

  return (
    <Button
      {...button}
      icon={DownloadIcon}
      loading={isBusy}
      onClick={({ detail: clicks }) => clicks > 1 || run(download)}
    />
  )
}

export function saveFile(content: Blob, name: string): void {
  const link = document.createElement('a')
  link.href = URL.createObjectURL(content)
  link.download = name
  link.click()
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_FILE_MILLISECONDS)
}
