import { useEffect, useRef, type ReactNode } from 'react'
import { getPublishedId, type InputProps, type SanityDocument, type Slug } from 'sanity'
import { usePresentationNavigate, usePresentationParams } from 'sanity/presentation'
import { documentHref, isRoutedType } from '@/model/urls/routed-types'

/** When a writer edits the path, the preview moves to the page's id, which does not change. */
export function FollowPath(props: InputProps): ReactNode {
  const shown = usePresentationParams(false)?.preview
  const type = props.schemaType.name
  const { _id, path } = (props.value ?? {}) as Partial<SanityDocument> & { path?: Slug }
  return (
    <>
      {props.renderDefault(props)}
      {shown && props.id === 'root' && isRoutedType(type) && _id && (
        <MoveToId
          key={getPublishedId(_id)}
          shown={new URL(shown, location.origin).pathname}
          pathHref={documentHref(type, path?.current?.trim() ?? '')}
          idHref={documentHref(type, getPublishedId(_id))}
        />
      )}
    </>
  )
}

function MoveToId(props: Record<'shown' | 'pathHref' | 'idHref', string>): null {
  const { shown, pathHref, idHref } = props
  const navigate = usePresentationNavigate()
  // Every path typed so far is kept, because a frame that is still loading reports its URL late.
  const held = useRef(new Set<string>())
  useEffect(() => {
    held.current.add(pathHref)
    if (shown !== pathHref && shown !== idHref && held.current.has(shown)) navigate(idHref)
  }, [shown, pathHref, idHref, navigate])
  return null
}
