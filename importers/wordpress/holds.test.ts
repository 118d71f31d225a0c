// Which posts `--publish` holds back, and why.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterAll, expect, test } from 'vitest'
import type { ShortcodeKind } from '@/convert/holds'
import { parseHtml } from '@/convert/parse-html'
import { richTextFromHtml } from '@/convert/rich-text'
import { outlineOf } from '@/convert/testing/outline'
import { readWordPress } from './read-wordpress'
import { block, page, post, upload, wxr } from './testing/export'

const folder = mkdtempSync(join(tmpdir(), 'wxr-'))
afterAll(() => rmSync(folder, { recursive: true }))

function read(xml: string, kinds: Record<string, ShortcodeKind> = {}) {
  const file = join(folder, 'site.xml')
  writeFileSync(file, xml)
  return readWordPress(file, { shortcodes: new Map(Object.entries(kinds)) }).entries.map(
    (entry) => {
      const holds = [...entry.holds!]
      const html = entry.html(
        () => {},
        (hold) => holds.push(hold),
      ) as string
      return { html, causes: [...new Set(holds.map(({ cause }) => cause))].join(' ') }
    },
  )
}

const causesOf = (...items: string[]) => read(wxr(...items)).map(({ causes }) => causes)
const naming = (words: string) => expect.stringContaining(words)
const paragraph = (attributes: object) => block('paragraph', '<p>Some</p>', attributes)

test.each<[object, string]>([
  ...['private', 'pending', 'draft', 'future', 'other', ''].map((status): [object, string] => [
    { status },
    'In WordPress it is',
  ]),
  [{ post_password: 'open' }, 'password'],
  [{ content: 'Hi. [passster password="plum"]4711[/passster]' }, '"passster"'],
  [{ content: '[is_free]Some[/is_free]' }, '"is_free"'],
  [{ content: '[groups_member group="Clients"]Some[/groups_member]' }, '"groups_member"'],
  [{ content: '[会员]Some[/会员]' }, '"会员"'],
  [{ content: 'Free [paywall] paid' }, '"paywall"'],
  [{ content: 'Free[paywall] paid' }, '"paywall"'],
  [{ content: 'See argv[index] and [index] too' }, '"index"'],
  [{ content: '[gallery link="none"]' }, 'cropped thumbnails'],
  [{ content: 'Free\n\n[paywall gold]\n\nPaid' }, '"paywall"'],
  [{ content: '<pre>[lock]Some[/lock]</pre>' }, '"lock"'],
  [{ content: '[caption]<img src="a.png"> [lock]Some[/lock][/caption]' }, '"lock"'],
  [
    { content: block('shortcode', '[lock]') + paragraph({}) + block('shortcode', '[/lock]') },
    '"lock"',
  ],
  [{ excerpt: '[lock]Some[/lock]' }, '"lock"'],
  [{ content: '[vc_restricted]Some[/vc_restricted]' }, '"vc_restricted"'],
  [{ content: '<!--lock-->Some<!--/lock-->' }, 'comments "lock"'],
  [{ content: '<lock>Some</lock>' }, 'tag "lock"'],
  [{ content: '<?php if (is_user_logged_in()): ?>Some<?php endif ?>' }, 'PHP'],
  [{ content: `Free${block('jetpack/paywall')}Paid` }, '"jetpack/paywall"'],
  [{ content: block('group', block('acme/box', 'Paid')) }, '"acme/box"'],
  [{ content: paragraph({ um_is_restrict: true }) }, '"um_is_restrict"'],
  [{ content: paragraph({ blockPermissionsCondition: '=' }) }, '"blockPermissionsCondition"'],
  [{ content: block('freeform', 'Some', { um_is_restrict: true }) }, '"um_is_restrict"'],
  [
    {
      content: paragraph({
        blockVisibility: {
          controlSets: [{ controls: { userRole: { visibilityByRole: 'logged-in' } } }],
        },
      }),
    },
    'only to some',
  ],
  [{ content: '[et_pb_text display_conditions="W3t9XQ=="]Some[/et_pb_text]' }, 'only to some'],
  [{ content: '[et_pb_image src="a.png" disabled_on="on|off|off" /]' }, 'only to some'],
  [{ content: '<p> </p>', meta: { _elementor_data: '[{"elType":"widget"}]' } }, 'Elementor'],
  ...Object.entries({
    _jetpack_newsletter_access: 'paid_subscribers',
    _members_access_role: 'editor',
    'groups-read': 2,
    'groups-groups_read_post': 'clients',
    rcp_subscription_level: 'any',
    um_content_restriction: 'a:1:{s:26:"_um_custom_access_settings";b:1;}',
    _wp_page_template: 'clients-only.php',
    visible: 0,
  }).map(([key, value]): [object, string] => [{ meta: { [key]: value } }, `"${key}"`]),
])('%j holds back its own post alone', (fields, cause) => {
  expect(causesOf(post(1, 'a', fields), post(2, 'b'))).toEqual([naming(cause), ''])
})

test.each([
  { meta: { _jetpack_newsletter_access: 'everybody', rcp_user_level: 'All', _wpmem_block: 0 } },
  { meta: { um_content_restriction: 'a:1:{s:26:"_um_custom_access_settings";b:0;}' } },
  { meta: { _edit_last: 1, _yoast_wpseo_focuskw: 'a', _wp_page_template: 'page-full-width.php' } },
  { meta: { _jetpack_memberships_contains_paid_content: '', unknown: '' } },
  { content: paragraph({ align: 'center', blockPermissionsCondition: '' }) },
  {
    content: paragraph({
      blockVisibility: { controlSets: [{ id: 1, enable: true, controls: {} }] },
    }),
  },
  { content: block('latest-posts', '', { postsToShow: 3 }) + block('loginout') },
  { content: '[et_pb_text disabled_on="off|off|off" display_conditions="W10="]All[/et_pb_text]' },
  { content: '[et_pb_team_member name="Kim"]Tester[/et_pb_team_member]' },
  { content: '[contact-form-7 id="5"]\n\n[toc]' },
  { content: 'It reads argv[index] twice.' },
  { content: 'They [sic] told [redacted] of [a small boat] at evil[.]com [1] [Smith].' },
  { content: '<code>$_POST[user_login]</code> [code][lock]a[/lock][/code]' },
])('%j is understood', (fields) => {
  expect(causesOf(post(1, 'a', fields))).toEqual([''])
})

test.each([
  { content: '[wpmem_form login]' },
  { meta: { _wpmem_block: 2 } },
  { meta: { _wpmem_block: 1 } },
  { content: '[s2Member-Profile /]' },
  { content: '[s2If is_user_logged_in()]Some[/s2If]' },
  { meta: { s2member_ccaps_req: 'a:1:{i:0;s:4:"gold";}' } },
  { content: '[ultimatemember form_id="5"]' },
  { content: block('pmpro/account-page') },
  { content: '[acme_login]' },
])('%j is a sign of rules that the export lacks, so every post waits', (fields) => {
  const [own, other] = causesOf(page(1, 'a', fields), post(2, 'b'))
  expect(other).toContain('membership plugin')
  // So it still waits after `--ignore membership`.
  expect(own).toContain('is not known')
})

test('WP-Members locks posts by default, and marks those that it opens', () => {
  expect(causesOf(post(1, 'a', { meta: { _wpmem_block: 0 } }), post(2, 'b'))).toEqual([
    '',
    naming('membership plugin'),
  ])
})

test('a hold also comes from a parent, a pattern, a category or a plugin’s rules', () => {
  const parent = page(1, 'a', { meta: { _members_access_role: 'editor' } })
  expect(causesOf(parent, page(2, 'a/b', { post_parent: 1 }))[1]).toContain('_members_access_role')
  const pattern = post(2, 'p', { post_type: 'wp_block', content: block('jetpack/paywall') })
  expect(causesOf(post(1, 'a', { content: block('block', '', { ref: 2 }) }), pattern)).toEqual([
    naming('paywall'),
  ])

  const locked = `<wp:category><wp:category_nicename>threats</wp:category_nicename><wp:termmeta>
    <wp:meta_key>rcp_restricted_meta</wp:meta_key><wp:meta_value>1</wp:meta_value></wp:termmeta></wp:category>`
  expect(causesOf(locked, post(1, 'a', { categories: ['Phishing'] }), post(2, 'b'))).toEqual([
    naming('rcp_restricted_meta'),
    '',
  ])
  const level = post(1, 'a', { tags: ['Gold'] }).replace('post_tag', 'access_level')
  expect(causesOf(level)).toEqual([naming('taxonomy "access_level"')])

  const rule = (_mepr_rules_type: string) =>
    post(3, 'r', {
      post_type: 'memberpressrule',
      meta: { _mepr_rules_type, _mepr_rules_content: 2 },
    })
  expect(causesOf(post(1, 'a'), post(2, 'b'), rule('single_post'))).toEqual([
    '',
    naming('MemberPress'),
  ])
  expect(causesOf(post(1, 'a'), rule('category'))).toEqual([naming('membership plugin')])
})

const KINDS = {
  box: 'text',
  run: 'code',
  pic: 'picture',
  'acme/box': 'text',
  'acme/run': 'code',
  'acme/pic': 'picture',
} as const

test.each([
  ['[box color="red"]Some[/box]', 'normal: Some'],
  [block('shortcode', '[box]') + paragraph({}) + block('shortcode', '[/box]'), 'normal: Some'],
  [block('acme/box', paragraph({})), 'normal: Some'],
  ['[run lang="c"]\na <b> [pic]\n[/run]', { code: { code: 'a <b> [pic]', language: 'c' } }],
  [
    block('acme/run', '', { code: 'a < b', language: 'c' }),
    { code: { code: 'a < b', language: 'c' } },
  ],
  ['[pic file="/a.png" caption="A"]', { image: { file: 'a.png', caption: 'A' } }],
  ['[pic]/a.png[/pic]', { image: { file: 'a.png' } }],
  ['[pic id="2"]', { image: { file: 'a.png' } }],
  [block('acme/pic', '', { url: '/a.png', alt: 'A' }), { image: { file: 'a.png', alt: 'A' } }],
])('once the owner has said what it is, %j arrives as that', (content, expected) => {
  const [entry] = read(wxr(post(1, 'a', { content }), upload(2, 'a.png')), KINDS)
  const picture = (address: string) => ({ file: address.replace(/.*\//, '') })
  expect(outlineOf(richTextFromHtml(parseHtml(entry!.html), { picture }).blocks)).toEqual([
    expected,
  ])
  expect(entry!.causes).toBe('')
})

test.each([
  ['[pic]Some[/pic]', 'said to be a picture'],
  ['[box][lock]Some[/lock][/box]', '"lock"'],
  [block('acme/box', 'Some', { um_is_restrict: true }), '"um_is_restrict"'],
])('what the owner has said does not cover %j', (content, cause) => {
  expect(read(wxr(post(1, 'a', { content })), KINDS)[0]!.causes).toContain(cause)
})
