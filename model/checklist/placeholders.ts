// Finds the starter content that is still published, for the launch checklist and `doctor`.
import { doubts, sourcedStatistics } from './sourced-statistics'
import { currencyWithoutRates } from '../calculator-settings'

export interface Placeholder {
  documentId: string
  documentType: string
  /** A path in the document, such as `statistics[_key=="fold"].source`. */
  field?: string
  problem: string
  advice: string
}

type Text = string | null | undefined
type List<Row> = Row[] | null | undefined

export interface PlaceholderQueryResult {
  settings?: { companyName?: Text; email?: Text; phone?: Text; logo?: Text } | null
  statistics?: List<{ _key: string; figure?: Text; source?: Text }>
  hero?: { heading?: Text; picture?: Text } | null
  privacy?: Text
  calculator?: { currency?: unknown; rates?: object } | null
  authors?: List<{ _id: string; name?: Text; title?: Text; signatureText?: Text; portrait?: Text }>
  forms?: List<{ _id: string; name?: Text; form_url?: Text }>
  articles?: List<{ _id: string; title?: Text; posts?: List<{ _key: string; url?: Text }> }>
}

/** Run this with the published perspective, so that a fix counts only once visitors see it. */
export const placeholderQuery = `{
  "settings": *[_id == "settings"][0] { companyName, email, phone, "logo": logo.asset._ref },
  "statistics": *[_id == "homePage"][0].statistics[] { _key, figure, source },
  "hero": *[_id == "homePage"][0].hero { heading, "picture": image.asset->originalFilename },
  "privacy": pt::text(*[_id == "privacyPage"][0].content),
  "calculator": *[_id == "calculatorPage"][0] { currency, rates },
  "authors": *[_type == "author"] | order(name asc) {
    _id, name, title, signatureText, "portrait": image.asset->originalFilename
  },
  "forms": *[_type == "externalForm"] | order(name asc) { _id, name, form_url },
  "articles": *[_type == "article" && "socialPost" in content[]._type] | order(title asc) {
    _id, title, "posts": content[_type == "socialPost"] { _key, url }
  }
}`

/** The types whose changes can alter the query's result. */
export const placeholderTypes = [
  'settings',
  'homePage',
  'privacyPage',
  'calculatorPage',
  'author',
  'externalForm',
  'article',
]

/** The starter logo's SHA-1, which is part of its asset id. Its file name would not identify it. */
const STARTER_LOGO = '0f2f2da31fdb8f652d6ac7f7bda21a039636e49f'

const STARTER_AUTHORS = ['author-alex-example', 'author-sam-placeholder']
const STARTER_JOB_TITLE = 'Security Engineer and Co-Founder'

const isStarterName = (text: Text): boolean => /\b(example|placeholder)\b/i.test(text ?? '')
const isBlank = (text: Text): boolean => typeof text !== 'string' || !text.trim()
const isExampleAddress = (text: Text): boolean =>
  /^(?:https?:\/\/|[^@/]*@)(?:[\w-]+\.)*example\.(?:com|org|net)(?:[:/?#]|\s*$)/i.test(text ?? '')

export function findPlaceholders(result: PlaceholderQueryResult): Placeholder[] {
  return [
    inSettings,
    inAuthors,
    inHero,
    inStatistics,
    inForms,
    inPosts,
    inPrivacy,
    inCalculator,
  ].flatMap((find) => find(result))
}

type Check = [applies: boolean, field: string, problem: string, advice: string]

function failing(documentId: string, documentType: string, checks: Check[]): Placeholder[] {
  return checks
    .filter(([applies]) => applies)
    .map(([, field, problem, advice]) => ({ documentId, documentType, field, problem, advice }))
}

function inSettings({ settings }: PlaceholderQueryResult): Placeholder[] {
  const { companyName, email, phone, logo } = settings ?? {}
  const still = (what: string, value: Text): string =>
    isBlank(value) ? `The ${what} is missing` : `The ${what} is still “${value}”`
  return failing('settings', 'settings', [
    [
      isBlank(companyName) || isStarterName(companyName),
      'companyName',
      still('company name', companyName),
      'Enter your company’s name in Site settings.',
    ],
    [
      isBlank(email) || isExampleAddress(email),
      'email',
      still('email address', email),
      'Enter an email address that someone reads in Site settings.',
    ],
    [
      /555\W*01\d\d\s*$/.test(phone ?? ''),
      'phone',
      still('phone number', phone),
      'Enter your own number in Site settings, or leave it empty.',
    ],
    [
      String(logo).includes(STARTER_LOGO),
      'logo',
      'The logo is still the starter logo',
      'Upload your own in Site settings.',
    ],
  ])
}

function inAuthors({ authors }: PlaceholderQueryResult): Placeholder[] {
  return (authors ?? []).flatMap(({ _id, name, title, signatureText, portrait }) =>
    // An author who still has a made-up name is listed as one task, and not one for each field.
    failing(_id, 'author', [
      [
        isStarterName(name),
        'name',
        `The author “${name}” is made up`,
        'Change the name, job title, text and portrait to a colleague’s. The articles follow.',
      ],
      [
        STARTER_AUTHORS.includes(_id) && title === STARTER_JOB_TITLE,
        'title',
        `The job title of ${name} is still the made-up “${title}”`,
        'Enter this author’s job title in your own words, or leave it empty.',
      ],
      [
        /\bplaceholder author\b/.test(signatureText ?? ''),
        'signatureText',
        `The text about ${name} is still the starter text`,
        'Write a few sentences about this author.',
      ],
      [
        isStarterName(portrait),
        'image',
        `The portrait of ${name} is still a starter drawing`,
        'Upload a photo of this author, or remove the drawing.',
      ],
    ]).slice(0, isStarterName(name) ? 1 : undefined),
  )
}

function inHero({ hero }: PlaceholderQueryResult): Placeholder[] {
  return failing('homePage', 'homePage', [
    [
      hero?.heading === 'Find the weak spots before someone else does.',
      'hero.heading',
      'The home page still has the starter headline',
      'Say in your own words what you do. Check the headings under Services and Other pages too.',
    ],
    [
      hero?.picture === 'hero.svg',
      'hero.image',
      'The home page still has the starter picture',
      'It keeps its green whatever your color. Upload your own, or remove it.',
    ],
  ])
}

function inStatistics({ statistics }: PlaceholderQueryResult): Placeholder[] {
  const offer = sourcedStatistics.map(({ figure, source }) => `${figure} (${source})`).join(', ')
  return (statistics ?? []).flatMap(({ _key, figure, source }) => {
    const doubt = doubts.get(figure ?? '')
    return failing('homePage', 'homePage', [
      [
        !isBlank(figure) && isBlank(source),
        // A starter figure's task opens the whole list, because the sourced figures are offered
        // under it.
        doubt ? 'statistics' : `statistics[_key=="${_key}"].source`,
        `The statistic “${figure}” on the home page has no source`,
        doubt
          ? `${doubt} Remove it, or choose a sourced one under the home page’s statistics: ${offer}.`
          : 'Use a figure whose source you can name, or remove it.',
      ],
    ])
  })
}

function inForms({ forms }: PlaceholderQueryResult): Placeholder[] {
  return (forms ?? []).flatMap(({ _id, name, form_url }) =>
    failing(_id, 'externalForm', [
      [
        isExampleAddress(form_url),
        'form_url',
        `The questionnaire “${name}” shows no real form`,
        'Remove that URL and write your own questions, or delete the questionnaire.',
      ],
    ]),
  )
}

function inPosts({ articles }: PlaceholderQueryResult): Placeholder[] {
  return (articles ?? []).flatMap(({ _id, title, posts }) =>
    failing(
      _id,
      'article',
      (posts ?? []).map(({ _key, url }) => [
        isExampleAddress(url),
        `content[_key=="${_key}"].url`,
        `The article “${title}” quotes a made-up social post`,
        'Paste the URL and words of a real post, or remove it from the article.',
      ]),
    ),
  )
}

function inPrivacy({ privacy, settings }: PlaceholderQueryResult): Placeholder[] {
  const company = settings?.companyName
  const namesCompany =
    !isBlank(company) && String(privacy).toLowerCase().includes(company!.trim().toLowerCase())
  return failing('privacyPage', 'privacyPage', [
    [
      !namesCompany,
      'content',
      'The privacy notice does not name your company',
      'Check that it is true of your business, and add the company’s name as in Site settings.',
    ],
  ])
}

function inCalculator({ calculator }: PlaceholderQueryResult): Placeholder[] {
  const currency = currencyWithoutRates(calculator ?? {})
  return failing('calculatorPage', 'calculatorPage', [
    [
      Boolean(currency),
      'rates',
      `The calculator stays in US dollars, because some of its rates in ${currency} are missing`,
      'The standard rates are in dollars. Enter each of your own on the Calculator page.',
    ],
  ])
}

export interface SetupGap {
  problem: string
  advice: string
}

/** Problems in the server's settings, which cannot be fixed in the Studio. */
export function findSetupGaps(setup: {
  siteUrl: string
  notifies: { mail: boolean; webhook: boolean; chat?: boolean }
}): SetupGap[] {
  const gaps: SetupGap[] = []
  if (!setup.notifies.mail) {
    gaps.push({
      problem:
        setup.notifies.webhook || setup.notifies.chat
          ? 'No mail is set up, so the calculator’s reports are not sent'
          : 'No mail is set up, so nobody is told of an inquiry',
      advice: 'Set SMTP_URL, MAIL_FROM and MAIL_TO in the server’s .env file, and restart it.',
    })
  }
  if (/^https?:\/\/(localhost|127(\.\d+){3}|\[::1\])(:\d+)?$/.test(setup.siteUrl)) {
    gaps.push({
      problem: `Links in mail, feeds and search results lead to ${setup.siteUrl}`,
      advice: 'Set SITE_URL to the site’s public URL in the server’s .env file, and restart it.',
    })
  }
  return gaps
}
