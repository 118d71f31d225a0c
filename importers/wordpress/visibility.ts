// Reads the settings by which a block, or a page builder's box, is switched off or shown at times.
import type { Hold } from '@/convert/holds'

export const CONDITIONAL: Hold = {
  cause: 'A part of it shows only to some visitors, at some times or on some screens.',
}

/** `sometimes` depends on the visitor, the date or the screen. */
export type Visibility = 'always' | 'sometimes' | 'never'

/** WordPress's own setting, and that of the plugin Block Visibility. */
export function blockVisibility(attributes: Record<string, unknown> | null): Visibility {
  const own: unknown = Object(attributes?.metadata).blockVisibility
  const { hideBlock, ...conditions } = Object(attributes?.blockVisibility)
  if (own === false || hideBlock) return 'never'
  const hidesOnSomeScreens = Object.values(Object(Object(own).viewport)).includes(false)
  return hidesOnSomeScreens || hasCondition(conditions) ? 'sometimes' : 'always'
}

/** The plugin also saves its defaults, and rules that are empty or not enabled. */
function hasCondition(setting: unknown): boolean {
  if (typeof setting !== 'object') return Boolean(setting) && !/^(all|public)$/.test(`${setting}`)
  const { id, enable, ...rest } = Object(setting)
  return enable !== false && Object.values(rest).some(hasCondition)
}

/** The settings of Divi, WPBakery and Avada. */
export function boxVisibility(settings: Record<string, string | undefined>): Visibility {
  const { disabled, disabled_on: screens = '', disable_element, status = '' } = settings
  const isOff =
    disabled === 'on' || screens === 'on|on|on' || disable_element === 'yes' || status === 'draft'
  if (isOff) return 'never'
  // Rules are JSON in base64, where "W10=" is an empty list.
  const hasRules = [settings.display_conditions, settings.render_logics].some(
    (rules) => rules && rules !== 'W10=',
  )
  const isScheduled = /^(published_until|publish_after)$/.test(status)
  return hasRules || isScheduled || screens.includes('on') ? 'sometimes' : 'always'
}
