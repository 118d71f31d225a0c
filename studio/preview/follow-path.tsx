import { useEffect, useRef, type ReactNode } from 'react'
import { getPublishedId, type InputProps, type SanityDocument, type Slug } from 'sanity'
import { usePresentationNavigate, usePresentationParams } from 'sanity/presentation'
import { addressedTypes } from '../paths'

/** A page's address changes under the preview while its path is typed. Its id is a steady one. */
export function FollowPath(props: InputProps): ReactNode {
  const shown = usePresentationParams(false)?.preview
  const hrefOf = props.id === 'root' ? addressedTypes[props.schemaType.name]?.href : undefined
  const { _id, path } = (props.value ?? {}) as Partial<SanityDocument> & { path?: Slug }
  return (
    <>
      {props.renderDefault(props)}
      {shown && hrefOf && _id && (
        <MoveToId
          key={getPublishedId(_id)}
          shown={new URL(shown, location.origin).pathname}
          pathHref={hrefOf(path?.current?.trim() ?? '')}
          idHref={hrefOf(getPublishedId(_id))}
        />
      )}
    </>
  )
}

function MoveToId(props: Record<'shown' | 'pathHref' | 'idHref', string>): null {
  const { shown, pathHref, idHref } = props
  const navigate = usePresentationNavigate()
  // All of them, because a frame that is still loading reports its first address late.
  const held = useRef(new Set<string>())
  useEffect(() => {
    held.current.add(pathHref)
    if (shown !== pathHref && shown !== idHref && held.current.has(shown)) navigate(idHref)
  }, [shown, pathHref, idHref, navigate])
  return null
}
