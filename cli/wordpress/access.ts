// Finds the posts that WordPress calls published, but that a plugin shows only to some visitors.
import { parse } from '@wordpress/block-serialization-default-parser'
import { attrs as settingsIn } from '@wordpress/shortcode'
import { BUILDER } from './builders'
import { metaOf, type Item } from './item'
import { LITERAL } from './shortcodes'
import { blockVisibility, boxVisibility } from './visibility'

type Block = ReturnType<typeof parse>[number]

/** A plugin, its custom field, and the values of it that restrict a post. */
const FIELDS: [plugin: string, key: string, restricts: RegExp][] = [
  ['Jetpack', '_jetpack_newsletter_access', /^(?!everybody$)./],
  ['Members', '_members_access_role', /./],
  ['Restrict Content', 'rcp_subscription_level', /^(?!a:0:)./],
  ['Restrict Content', 'rcp_access_level', /^[1-9]/],
  ['Restrict Content', 'rcp_user_level', /^(?!all$|a:0:|a:1:.*"all")./i],
  ['Restrict Content', '_is_paid', /^(1|on)$/],
  ['Ultimate Member', 'um_content_restriction', /access_settings";(.:1;|s:1:"1")/],
  ['Paid Member Subscriptions', 'pms-content-restrict-user-status', /./],
  ['Paid Member Subscriptions', 'pms-content-restrict-subscription-plan', /./],
  ['Profile Builder', 'wppb-content-restrict-user-status', /./],
  ['WP-Members', '_wpmem_block', /^1$/],
  ['WP-Members', '_wpmem_products', /^(?!a:0:)./],
  ['Groups', 'groups-read', /./],
  ['s2Member', 's2member_ccaps_req', /^(?!a:0:)./],
]
/** These keep their rules in settings or tables that an export lacks, so any post may be meant. */
const SITE_WIDE: [plugin: string, isSign: (item: Item) => boolean][] = [
  ['MemberPress', (item) => isMemberPressRule(item) && !postRuledBy(item)],
  ['WooCommerce Memberships', ({ type }) => type === 'wc_membership_plan'],
  ['Paid Memberships Pro', (item) => isPageWith(item, /\[pmpro_account\b|wp:pmpro\/account-page/)],
  ['Simple Membership', (item) => isPageWith(item, /\[swpm_login_form\b/)],
]
const BLOCKS = /paywall|^premium-content\/|restrict|protected|members?-only|^pmpro\/membership$/
/** A `[team_member]` only presents someone. */
const SHORTCODES =
  /\[\/([\w-]*(?:private|(?<!(?:team|staff)[_-]?)member|subscriber|restrict|protect|passw|paywall|is_paid|mepr|s2if|um_show|logged|hid(?:e|den))[\w-]*)\]/i

export class Access {
  private readonly siteWide: string | undefined
  private readonly ruled: Set<string | undefined>

  /** `items` has them by id. */
  constructor(
    all: Item[],
    private readonly items: Map<string, Item>,
  ) {
    const active = all.filter(({ status }) => status === 'publish')
    this.siteWide = SITE_WIDE.find(([, isSign]) => active.some(isSign))?.[0]
    this.ruled = new Set(active.filter(isMemberPressRule).map(postRuledBy))
  }

  /** The start of a sentence for the report, if any of the post may not be for everyone. */
  restrictionOf(item: Item): string | undefined {
    const plugin = this.pluginOver(item)
    if (plugin) return `${plugin} shows it only to some visitors`
    const part = this.restrictedPart(item, new Set())
    if (part) return `Its text in ${part} may not be shown to everyone`
    if (!this.siteWide) return undefined
    return `The site uses ${this.siteWide}, and the export does not say whether this is for members only`
  }

  /** A page inherits its parents' restrictions. */
  private pluginOver(item: Item): string | undefined {
    const seen = new Set<Item>()
    for (let next: Item | undefined = item; next && !seen.has(next);) {
      const { id, meta } = next
      if (this.ruled.has(id)) return 'MemberPress'
      const field = FIELDS.find(([, key, restricts]) =>
        meta.get(key)?.some((v) => restricts.test(v)),
      )
      if (field) return field[0]
      seen.add(next)
      next = this.items.get(next.parentId)
    }
    return undefined
  }

  /** Looks in the synced patterns that it shows, too. */
  private restrictedPart(item: Item | undefined, seen: Set<Item>): string | undefined {
    if (!item || seen.has(item)) return undefined
    seen.add(item)
    const text = `${item.content} ${item.excerpt}`.replace(LITERAL, '')
    const shortcode = SHORTCODES.exec(text)?.[1] ?? conditionalBoxIn(text)
    if (shortcode) return `[${shortcode}]`
    const inBlock = ({ blockName, attrs, innerBlocks }: Block): string | undefined => {
      const visibility = blockVisibility(attrs)
      if (visibility === 'never') return undefined
      if (visibility === 'sometimes' || BLOCKS.test(blockName ?? ''))
        return `the block ${blockName}`
      if (blockName !== 'core/block') return innerBlocks.map(inBlock).find(Boolean)
      return this.restrictedPart(this.items.get(String(attrs?.ref)), seen)
    }
    return parse(item.content).map(inBlock).find(Boolean)
  }
}

function conditionalBoxIn(text: string): string | undefined {
  return [...text.matchAll(/\[(\w+)\s([^[\]]*?)\/?\]/g)].find(
    ([, name = '', settings = '']) =>
      BUILDER.test(name) && boxVisibility(settingsIn(settings).named) === 'sometimes',
  )?.[1]
}

const isPageWith = ({ type, content }: Item, mark: RegExp): boolean =>
  type === 'page' && mark.test(content)

const isMemberPressRule = ({ type }: Item): boolean => type === 'memberpressrule'

/** The id of the one post or page that a rule is about. */
function postRuledBy(rule: Item): string | undefined {
  const isSingle = metaOf(rule, '_mepr_rules_type').startsWith('single_')
  return (isSingle && metaOf(rule, '_mepr_rules_content')) || undefined
}
