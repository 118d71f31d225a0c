import { Fragment, type ReactNode } from 'react'
import { useSchema } from 'sanity'
import { IntentLink } from 'sanity/router'
import type { UploadPlace } from '@/model/uploads'

const states: Record<UploadPlace['state'], string> = {
  live: 'live',
  hidden: 'not shown to visitors',
  draft: 'draft',
  scheduled: 'scheduled version',
}

/** Links to the documents that use an upload, each once, with the versions that do. */
export function Places({ places }: { places: UploadPlace[] }): ReactNode {
  const schema = useSchema()
  const documents = [...new Map(places.map((place) => [place.id, place])).values()]
  return documents.map(({ id, type, title }, index) => (
    <Fragment key={id}>
      {index > 0 && ', '}
      <IntentLink intent="edit" params={{ id, type }}>
        {title || (schema.get(type)?.title ?? type)}
      </IntentLink>{' '}
      ({places.flatMap((place) => (place.id === id ? states[place.state] : [])).join(' and ')})
    </Fragment>
  ))
}
