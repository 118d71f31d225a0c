// WordPress calls a post published even if a plugin shows it only to some visitors. This looks for
// such a plugin beside the text. Blocks and shortcodes are judged as the text is read.
import { unknownSetting, type Hold } from '@/convert/holds'
import { isHarmlessField, isHarmlessTaxonomy } from './allowlists'
import { metaOf, placeOf, type Item } from './item'
import type { XmlElement } from './parse-export'

/**
 * Many membership plugins keep their rules in settings that an export lacks, and leave no mark on
 * locked posts. So a sign-in form or such a plugin's name anywhere in the export holds back every
 * post.
 */
const MEMBERSHIP =
  /membership|(?<![a-z])log[-_]?in(?![a-z])|wpmem|wp-members|s2member|s2if|pmpro|swpm|ultimatemember|memberpressrule/i
/** The name of a block or a shortcode, but not a word in brackets such as "[login]". */
const NAMES = /<!-- wp:([\w-]+\/[\w-]+)|\[(\w+[-_][\w-]+|[\w-]+(?= [\w-]+=))|\[\/([\w-]+)\]/g

export class Access {
  /** Each sign of a membership plugin, with an item that has it. */
  private readonly signs: [string, Item][]
  /** The ids of the posts that a MemberPress rule names. */
  private readonly ruled: Set<string | undefined>
  private readonly terms = new Map<string, XmlElement>()

  /** `items` has them by id. */
  constructor(
    channel: XmlElement,
    all: Item[],
    private readonly items: Map<string, Item>,
  ) {
    const active = all.filter(({ status }) => status !== 'trash')
    this.ruled = new Set(active.map(postRuledBy).filter(Boolean))
    const signs = active.flatMap((item) => signsIn(item).map((sign) => [sign, item] as const))
    this.signs = [...new Map(signs)]
    for (const term of channel.all('wp:category')) {
      this.terms.set(`category ${term.get('wp:category_nicename')}`, term)
    }
    for (const term of channel.all('wp:tag')) {
      this.terms.set(`post_tag ${term.get('wp:tag_slug')}`, term)
    }
  }

  holdsOf(item: Item): Hold[] {
    // WP-Members marks the posts that it exempts from its rules.
    const isExempt = metaOf(item, '_wpmem_block') === '0'
    const sign = this.signs.find(([name]) => !(isExempt && /wpmem|wp-members/.test(name)))
    const holds = sign ? [membershipHold(...sign)] : []
    // A page may inherit its parents' restrictions.
    for (const each of lineage(item, ({ parentId }) => this.items.get(parentId))) {
      if (this.ruled.has(each.id)) holds.push({ cause: 'MemberPress has a rule for it.' })
      holds.push(...unknownFields(each))
    }
    return [...holds, ...item.xml.all('category').flatMap((term) => this.holdsOfTerm(term))]
  }

  private holdsOfTerm({ attributes: { domain, nicename } }: XmlElement): Hold[] {
    if (domain && !isHarmlessTaxonomy(domain)) return [unknownSetting('taxonomy', domain)]
    const parentOf = (term: XmlElement): XmlElement | undefined =>
      this.terms.get(`category ${term.get('wp:category_parent')}`)
    return lineage(this.terms.get(`${domain} ${nicename}`), parentOf)
      .flatMap((term) => term.all('wp:termmeta'))
      .filter((field) => !isHarmlessField(field.get('wp:meta_key'), field.get('wp:meta_value')))
      .map((field) => unknownSetting('category’s or tag’s field', field.get('wp:meta_key')))
  }
}

export function unknownFields({ meta }: Item): Hold[] {
  return [...meta]
    .filter(([key, values]) => !values.every((value) => isHarmlessField(key, value)))
    .filter(([key, [value]]) => !isFieldDefinition(key, value))
    .map(([key]) => unknownSetting('custom field', key))
}

/** Advanced Custom Fields keeps `_name` = `field_…` beside each of its values. */
const isFieldDefinition = (key: string, value = ''): boolean =>
  key.startsWith('_') && value.startsWith('field_')

function signsIn(item: Item): string[] {
  if (postRuledBy(item)) return []
  const prose = item.content.replace(/<(pre|code)\b.*?<\/\1>/gis, '')
  const inText = Array.from(prose.matchAll(NAMES), (match) => match.slice(1).join(''))
  // Jetpack's memberships mark each post that they lock.
  const fields = [...item.meta.keys()].filter((key) => !key.startsWith('_jetpack'))
  return [item.type, ...fields, ...inText].filter((name) => MEMBERSHIP.test(name))
}

const membershipHold = (sign: string, item: Item): Hold => ({
  cause: `The site seems to use a membership plugin ("${sign}"), whose rules an export lacks.`,
  advice: `The sign is in ${placeOf(item)}. If visitors who are not signed in can read every post that has no other cause here, add --ignore membership.`,
  name: 'membership',
})

/** The id of the one post or page that a MemberPress rule is about. */
function postRuledBy(rule: Item): string | undefined {
  const isSingle = metaOf(rule, '_mepr_rules_type').startsWith('single_')
  return (isSingle && metaOf(rule, '_mepr_rules_content')) || undefined
}

/** The item and its ancestors. In a damaged export they may form a loop. */
function lineage<T>(first: T | undefined, parentOf: (child: T) => T | undefined): T[] {
  const found = new Set<T>()
  for (let next = first; next && !found.has(next); next = parentOf(next)) found.add(next)
  return [...found]
}
