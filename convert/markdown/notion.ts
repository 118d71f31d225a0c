import { isKnownKey } from './fields'
import type { FrontMatter } from './front-matter'

const PROPERTIES = /^(\s*# .*\n\n)((?:[^\s:#>*|<!-][^:\n]{0,40}: .*(?:\n|$))+)(?=\n|$)/

/** A page of a Notion database has its properties in lines under its title, not in front matter. */
export function splitProperties(text: string): FrontMatter | undefined {
  const [head, title = '', lines = ''] = PROPERTIES.exec(text) ?? []
  const data = Object.fromEntries(
    [...lines.matchAll(/^(.*?): (.*)$/gm)].map(([, key = '', value]) => [key, value]),
  )
  if (!head || !Object.keys(data).some(isKnownKey)) return undefined
  return { data, head, body: title + lines.replace(/.+/g, '') + text.slice(head.length) }
}
