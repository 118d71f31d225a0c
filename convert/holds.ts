// An import publishes only posts that it fully understood. For anything else, its readers return a
// "hold": a reason to keep the post a draft.

/** A reason to keep a post a draft. The report groups posts by `cause`. */
export interface Hold {
  /** A sentence that is the same for every post with this reason. */
  cause: string
  advice?: string
  /** The name that `--ignore` takes to lift this hold. Without a name, it cannot be lifted. */
  name?: string
  line?: number
}

export const SHORTCODE_KINDS = ['text', 'code', 'picture'] as const
export type ShortcodeKind = (typeof SHORTCODE_KINDS)[number]

/** What the owner says the site's own shortcodes, blocks and components are, by lower-case name. */
export type Shortcodes = ReadonlyMap<string, ShortcodeKind>

/** `noun` is what the source calls it, such as "shortcode" or "block". */
export const unknownShortcode = (noun: string, name: string): Hold => ({
  cause: `The ${noun} "${name}" is not known.`,
  advice: `If it hid nothing from any visitor, say what it is: --shortcode ${name}=text, =code or =picture.`,
})

export const notAsSaid = (name: string, kind: ShortcodeKind): Hold => ({
  cause: `"${name}" is said to be ${kind === 'code' ? 'code' : 'a picture'}, but none was found in it.`,
})

export const unknownSetting = (noun: string, name: string): Hold => ({
  cause: `The ${noun} "${name}" is not known.`,
  advice: `If it hid nothing from any visitor, add --ignore ${/^[\w./:-]+$/.test(name) ? name : `'${name}'`}.`,
  name,
})

/** A test for the names in a list with spaces between them. Letter case does not matter. */
export const namesIn = (list: string): ((name: string) => boolean) =>
  anyOf(list.trim().split(/\s+/))

/** A test for names, in which `*` stands for any characters. */
export function anyOf(patterns: string[]): (name: string) => boolean {
  const sources = patterns.map((each) => each.replace(/[^\w*]/g, '\\$&').replace(/\*+/g, '.*'))
  const pattern = new RegExp(`^(?:${sources.join('|')})$`, 'i')
  return (name) => patterns.length > 0 && pattern.test(name)
}
