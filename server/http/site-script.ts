import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { packageRoot } from '@/config/package-root'
import { routes } from '@/model/urls/routes'
import { LAKE_PATH, STUDIO_PATH } from '@/model/sanity'
import { sourceOf } from '@/platform/html-shell'
import type { ApprovedPage } from '../next-compat/inline-scripts'

const PAGE_LINK = [
  { href_matches: '/*' },
  { not: { href_matches: ['/api/*', `${LAKE_PATH}/*`, `${STUDIO_PATH}*`, '/*.*', routes.report] } },
]

/**
 * Fetches a page while its link is pointed at or pressed. A browser would keep that copy for
 * minutes and so hide a publish, but it drops the copy once the link no longer matches the rule.
 */
const SPECULATION_RULES = JSON.stringify({
  prefetch: [
    {
      where: { and: [...PAGE_LINK, { selector_matches: 'a:hover, a:active' }] },
      eagerness: 'immediate',
    },
  ],
})

/** One page fades into the next. From a style sheet, Chromium may read this too late and give up. */
export const VIEW_TRANSITIONS =
  '@media (prefers-reduced-motion:no-preference){@view-transition{navigation:auto}::view-transition-group(root){animation-duration:.12s}}'

let siteScript: string | undefined

/**
 * Adds the script of components/site-script, which also loads the `deferred` ones. Visitors also get
 * the prefetch rules and the CSS for transitions between pages.
 */
export function withSiteScript(
  { html, scriptHashes }: ApprovedPage,
  deferred: string[],
  isForVisitors: boolean,
): ApprovedPage {
  // After a style sheet, an inline script would hold up the parsing until that had loaded.
  const at = html.indexOf('<link rel="stylesheet"')
  if (at < 0) return { html, scriptHashes }
  siteScript ??= readFileSync(join(packageRoot, 'dist/site-script.mjs'), 'utf8').trim()
  const scripts = [
    { attribute: `data-deferred="${deferred.join(' ')}"`, text: siteScript },
    ...(isForVisitors ? [{ attribute: 'type="speculationrules"', text: SPECULATION_RULES }] : []),
  ]
  const elements = scripts.map(({ attribute, text }) => `<script ${attribute}>${text}</script>`)
  if (isForVisitors) elements.unshift(`<style>${VIEW_TRANSITIONS}</style>`)
  return {
    html: html.slice(0, at) + elements.join('') + html.slice(at),
    scriptHashes: [...scripts.map(({ text }) => sourceOf(text)), ...scriptHashes],
  }
}
