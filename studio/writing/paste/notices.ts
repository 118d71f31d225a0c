// What a writer is told when pasted text could not be kept as it was.
import { CHANGES } from '@/convert/changes'
import type { Pasted } from './html-blocks'

interface Notice {
  title: string
  description: string
}

export function noticesFor({ pictures, changes, places, refusal }: Pasted): Notice[] {
  if (refusal) return [{ title: 'Nothing was pasted', description: refusal }]
  const leftOut = {
    title: `${pictures === 1 ? 'A picture was' : `${pictures} pictures were`} left out`,
    description: CHANGES.picture.advice,
  }
  const others = changes.map((kind) => ({
    title: CHANGES[kind].title,
    description: `${places[kind] ? `Near “${places[kind].slice(0, 60)}”. ` : ''}${CHANGES[kind].advice}`,
  }))
  return [...(pictures > 0 ? [leftOut] : []), ...others]
}
