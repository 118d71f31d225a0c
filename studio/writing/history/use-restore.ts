import { useToast } from '@sanity/ui'
import { useCallback } from 'react'
import { useClient } from 'sanity'
import { CLIENT_OPTIONS } from '@/model/sanity'
import type { Restore } from '../../compat/replace-restore'
import { restore } from './restore'

/** Long enough to read a few sentences. */
const TOAST_MILLISECONDS = 12_000

/** Restores a version and tells the writer what came back. The caller reports a failure. */
export function useRestore(): Restore {
  const client = useClient(CLIENT_OPTIONS)
  const { push } = useToast()
  return useCallback(
    async (id, revision) => {
      const { title, wasDeleted, notes } = await restore(client, id, revision)
      push({
        status: 'success',
        closable: true,
        duration: TOAST_MILLISECONDS,
        title: `“${title}” was restored as a draft`,
        description: [
          ...notes,
          wasDeleted ? 'Publish it to put it on the site.' : 'Publish it to change the site.',
        ].join(' '),
      })
    },
    [client, push],
  )
}
