import { readPastedAddress, socialPostEmbed, videoEmbed } from '@/model/embeds'

/** The video or social post that a pasted address or embed code stands for. */
export function embedBlockFor(pasted: string): { _type: string; url: string } | undefined {
  // An address or embed code within other text is pasted as text.
  const url = /^\s*(<.*>|\S+)\s*$/s.test(pasted) ? readPastedAddress(pasted)?.url : undefined
  if (!url) return undefined
  if (videoEmbed(url)) return { _type: 'video', url }
  return socialPostEmbed(url) && { _type: 'socialPost', url }
}
