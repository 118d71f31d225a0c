import { DownloadIcon } from '@sanity/icons'
import { Button } from '@sanity/ui'
import type { ReactNode } from 'react'
import { localDate } from '@/calculator/format'
import { answerColumns } from '@/calculator/stored-estimate'
import { leadsAsCsv } from '@/model/lead-csv'
import { useInbox } from './inbox-context'
import { useAction } from '../ui/use-action'

const KEEP_FILE_MILLISECONDS = 60_000

export function DownloadButton(): ReactNode {
  const { store, settings } = useInbox()
  const [run, isBusy] = useAction('The leads could not be downloaded')

  const download = async (): Promise<void> => {
    const csv = leadsAsCsv(await store.all(), settings.siteUrl, answerColumns)
    const link = document.createElement('a')
    link.href = URL.createObjectURL(new Blob([csv], { type: 'text/csv;charset=utf-8' }))
    link.download = `leads-${localDate()}.csv`
    link.click()
    setTimeout(() => URL.revokeObjectURL(link.href), KEEP_FILE_MILLISECONDS)
  }

  return (
    <Button
      mode="bleed"
      padding={2}
      icon={DownloadIcon}
      text="Download CSV"
      loading={isBusy}
      onClick={() => run(download)}
    />
  )
}
