// What a writer is told when pasted text could not be kept as it was.
import { CHANGES } from '@/convert/changes'
import type { Pasted } from './html-blocks'

interface Notice {
  title: string
  description: string
}

export function noticesFor({ pictures, changes }: Pasted): Notice[] {
  const leftOut = {
    title: `${pictures === 1 ? 'A picture was' : `${pictures} pictures were`} left out`,
    description: CHANGES.picture.advice,
  }
  const others = changes.map((kind) => ({
    title: CHANGES[kind].title,
    description: CHANGES[kind].advice,
  }))
  return [...(pictures > 0 ? [leftOut] : []), ...others]
}
