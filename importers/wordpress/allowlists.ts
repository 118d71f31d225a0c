// What is known to hide nothing from any visitor. Whatever else a post has keeps it a draft, since
// any plugin may have used it to lock the post or a part of it.
import { namesIn } from '@/convert/holds'

const isHarmlessFieldName = namesIn(`
  wp_pattern_sync_status _edit_last _edit_lock _thumbnail_id _wp_old_* _wp_desired_post_slug _wp_trash_meta_* _encloseme
  _pingme _trackbackme enclosure footnotes _oembed_* _last_editor_used_jetpack classic-editor-remember
  _wpas_* _publicize_* publicize_* _wpcom_is_markdown _rest_api_* _jetpack_related_posts_cache
  _jetpack_dont_email_post_to_subs _jetpack_post_was_ever_published jetpack_post_was_ever_published
  jetpack_seo_* _jetpack_featured_media_url jetpack_social_*
  advanced_seo_description _elasticsearch_* timeline_notification email_notification
  wordads_* geo_* blogger_* tumblr_* _wxr_import_*
  _yoast_* rank_math_* _aioseo_* _aioseop_* _seopress_* _genesis_* _wds_*
  _elementor_edit_mode _elementor_template_type _elementor_version _elementor_pro_version
  _elementor_css _elementor_page_assets _elementor_controls_usage _elementor_element_cache
  _et_* et_enqueued_post_fonts _wpb_* _vc_post_settings fusion_builder_* _fusion _fusion_google_fonts
  pyre_* avada_post_views_count _avia* _av_* ast-* astra-* site-sidebar-* site-content-*
  site-post-title theme-transparent-header-meta stick-header-meta _generate-* _kad_* ocean_*
  _dp_original _syntaxhighlighter_encoded dsq_* _monsterinsights_* _exactmetrics_* _wp_rocket_*
  _ez-toc-* views post_views_count
`)

/** Fields that can restrict a post, with the values by which they do not. */
const OPEN_VALUES = new Map(
  Object.entries({
    _jetpack_newsletter_access: /^everybody$/,
    _jetpack_newsletter_tier_id: /^0$/,
    _wpmem_block: /^0$/,
    rcp_access_level: /^(0|none)$/i,
    rcp_user_level: /^(all|a:1:\{i:0;s:3:"all";\})$/i,
    um_content_restriction: /"_um_custom_access_settings";(.:0;|s:1:"0"|s:0:"")/,
    // A theme's template is a program, which may ask for a password.
    _wp_page_template:
      /^(.*\/)?(default|elementor|canvas|header|footer|page|template|tpl|full|width|wide|no|left|right|sidebar|title|blank|landing|home|front|about|contact|blog|100|[-_])+(\.php)?$/i,
  }),
)

/** Of a post or of its category or tag. */
export function isHarmlessField(key: string, value: string): boolean {
  if (value === '' || value === 'a:0:{}') return true
  return OPEN_VALUES.get(key)?.test(value) ?? isHarmlessFieldName(key)
}

export const isHarmlessTaxonomy = namesIn(
  'category post_tag tag post_format author series language post_translations',
)

/** Forms, tables of contents and boxes that only change how their text looks. */
export const isHarmlessShortcode = namesIn(`
  caption wp_caption gallery slideshow audio video playlist embed tweet youtube vimeo wpvideo gist
  button contact-form contact-field contact-form-7 wpforms gravityform ninja_form fluentform
  formidable mc4wp_form toc ez-toc lwptoc dropcap pullquote highlight row column one_half* one_third*
  two_third* one_fourth* three_fourth* tabs tab accordion toggle
`)

/** What writers put in brackets within a sentence. Shorter words are never taken for a shortcode. */
export const isEditorsRemark = namesIn(
  'redacted removed deleted snip edit edited update updated source link here note they their this that',
)

/** What programmers put in brackets straight after a name, as in `argv[index]`. */
export const isSubscript = namesIn('index offset count length size name value')

/** A box of Divi, WPBakery, Avada or Enfold, without its prefix. Add-ons use the same prefixes. */
export const isHarmlessBox = namesIn(`
  section row row_inner column column_inner column_text text textblock text_separator builder_container
  builder_row builder_row_inner builder_column builder_column_inner one_* two_* three_* four_* divider
  separator empty_space hr heading custom_heading title image imageframe single_image gallery
  images_carousel video audio button button2 btn cta cta_button blurb icon icon_box content_box
  content_boxes message alert notification accordion accordion_item accordion_tab toggle
  toggle_container tab tabs tab_container tta_* slide slider testimonial testimonials team_member
  person number_counter circle_counter counter counters counter_box counters_box progress_bar
  pricing_table pricing_tables checklist li_item table fullwidth_header fullwidth_image
  fullwidth_slider code raw_html raw_js map map_pin gmaps blog sidebar search contact_form
  contact_field signup signup_custom_field social_media_follow social_media_follow_network
`)

/** WordPress's other blocks hold no text, and are left out. */
export const isHarmlessBlock = namesIn(`
  core/paragraph core/heading core/subhead core/list core/list-item core/quote core/pullquote
  core/code core/preformatted core/verse core/table core/details core/html core/freeform core/shortcode
  core/image core/gallery core/cover core/cover-image core/media-text core/audio core/video core/file
  core/embed core/button core/buttons core/group core/column core/columns core/text-columns
  core/separator core/spacer core/more core/nextpage core/social-links core/block core/math
  core/accordion* core-embed/* syntaxhighlighter/code jetpack/markdown jetpack/tiled-gallery jetpack/slideshow
  jetpack/contact-form jetpack/field-* jetpack/button jetpack/related-posts contact-form-7/*
  wpforms/form-selector gravityforms/form yoast/faq-block yoast/how-to-block yoast-seo/*
  rank-math/faq-block rank-math/toc-block
`)

/** The settings of those blocks. Plugins add their own to any block, to show it to members only. */
export const isHarmlessBlockSetting = namesIn(`
  align allowedBlocks allowResponsive alt anchor ariaLabel aspectRatio autoplay backgroundColor
  backgroundType blockVisibility borderColor caption citation className color columns columnWidths
  content contentAlign contentPosition controls customBackgroundColor customFontSize customGradient
  customIcon* customMainColor customOverlayColor customText customTextColor dimRatio direction
  displayPreview downloadButtonText dropCap fileId fileName fitText focalPoint fontFamily fontSize
  gradient guid hasFixedLayout hasParallax headings height href iconBackgroundColor* iconColor* id ids
  imageCrop imageFill isDark isRepeated isStackedOnMobile isUserOverlayColor label language layout
  level levelOptions lightbox lineNumbers linkClass linkDestination linkTarget linkTo lock loop
  mainColor mediaAlt mediaId mediaLink mediaPosition mediaSizeSlug mediaType mediaUrl mediaWidth
  metadata minHeight minHeightUnit muted name noTeaser opacity openInNewTab ordered overlayColor
  placeholder playsInline poster preload previewable previewHeight providerNameSlug questions
  randomOrder ref rel code lang imageId imageUrl responsive reversed scale service showContent showDownloadButton showLabels
  size sizeSlug source src start steps style subject summary to tagName templateLock text textAlign textColor
  textLinkHref textLinkTarget title tracks type url useFeaturedImage values verticalAlignment width
`)
