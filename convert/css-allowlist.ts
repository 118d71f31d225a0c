// The classes and styles that are known to hide nothing. An import lacks the old site's style
// sheets and scripts, so any other keeps its post a draft.
import { namesIn, unknownSetting, type Hold } from './holds'
import { isDefaultPreset } from './html/preset-colors'

/** Those of WordPress, of embed codes and highlighters, and of common themes and editors. */
const isHarmlessClassName = namesIn(`
  wp-block-* wp-image-* wp-caption* wp-element-* wp-elements-* wp-embed-* wp-has-aspect-ratio wp-smiley
  wp-container-* wp-att-* wp-post-image blocks-gallery-* gallery gallery-* tiled-gallery* attachment-* size-*
  align* columns-* has-*-columns has-text-color has-inline-color has-link-color has-icon-* has-background
  has-background-dim* has-background-gradient has-*border-color has-custom-* has-*-font-size
  has-*-font-family has-text-align-* has-drop-cap has-fixed-layout has-nested-images has-parallax
  has-*-content has-media-on-the-* has-*-opacity has-primary-color has-secondary-color has-accent-color
  has-contrast-color has-foreground-color has-dark-gray-color has-light-gray-color
  is-layout-* is-type-* is-provider-* is-position-* is-content-justification-* *-vertically-aligned-*
  is-*stacked-on-mobile is-cropped is-resized is-repeated is-image-fill is-light is-style-default
  is-style-plain is-style-regular is-style-large is-style-wide is-style-fill is-style-outline
  is-style-squared is-style-rounded is-style-circle-mask is-style-stripes is-style-solid-color
  is-style-logos-only is-style-pill-shape schema-faq* schema-how-to* rank-math-*
  embed-* twitter-* instagram-media fb-post fb-xfbml-parse-ignore bluesky-embed mastodon-embed emoji
  language-* lang-* hljs* highlight highlighter-rouge chroma sourcecode prettyprint linenums line-numbers
  enlighterjsraw notranslate code footnote* fn reversefootnote task-list* contains-task-list no_toc
  mso* apple-* graf graf--* markup--* separator tr-caption* p1 p2 p3 p4 s1 s2 s3 s4
  left right center centered text-left text-right text-center text-justify float-* pull-* clear clearfix
  wide full small large lead intro caption figure image img-* responsive rounded shadow border lazyload
  table table-* odd even row col col-* column container button btn btn-* external featured views extraclass
  note tip info warning notice notice--* alert alert-* callout callout-* prompt-*
`)

export const classHolds = (names: string[]): Hold[] =>
  names
    .filter((name) => name && !isHarmlessClassName(name) && !isDefaultPreset(name))
    .map((name) => unknownSetting('CSS class', `.${name}`))

const isLayout = namesIn(`
  font-family font-weight font-style font-variant* font-stretch font-feature-settings font-kerning
  text-align text-decoration* text-transform text-indent text-wrap* line-height letter-spacing word-*
  white-space* overflow-wrap hyphens direction vertical-align list-style* margin* padding* border*
  outline* box-* width height min-* max-* aspect-ratio object-* float clear flex* grid* *gap align-*
  justify-* table-layout cursor orphans widows tab-stops page-break-* caret-color mso-* --*
  -webkit-text-size-adjust -webkit-text-stroke-width -webkit-tap-highlight-color
`)

/** The converter works out what these hide, where they are on an element. */
export const isReadByConverter = namesIn('color background* display visibility font-size')

/** `declarations` are those of one element, in lower case. */
export function styleHolds(declarations: Map<string, string>): Hold[] {
  const hasHeight = declarations.has('height') || declarations.has('max-height')
  const isHarmless = (property: string, value: string): boolean => {
    // An old trick moves text far off the screen.
    if (/(^|\s)-\d{3}/.test(value)) return false
    if (/^overflow(-[xy])?$/.test(property))
      return !hasHeight || /^(auto|scroll|visible)$/.test(value)
    return (
      isLayout(property) || /^(position:(relative|static)|opacity:1)$/.test(`${property}:${value}`)
    )
  }
  return [...declarations]
    .filter(([property, value]) => value && !isHarmless(property, value))
    .map(([property, value]) => unknownSetting('style', `${property}:${value.split(/[\s,(]/)[0]}`))
}
