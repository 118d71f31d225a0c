import { useClient } from 'sanity'
import useSWR from 'swr'
import { knownLanguage } from '@/model/locale/language'
import { CLIENT_OPTIONS } from '@/model/sanity'

/** The site's language, so that the inbox writes an amount as the report and the mail do. */
export function useLanguage(): string | undefined {
  const client = useClient(CLIENT_OPTIONS)
  return knownLanguage(
    useSWR('*[_id == "settings"][0].language', (query) => client.fetch(query)).data,
  )
}
