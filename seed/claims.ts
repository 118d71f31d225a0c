// Finds what the starter content still says about the firm in public, for the launch checklist and
// `doctor`. A claim may well be true, so the owner can confirm it instead of changing it.
import documents from './documents.json'
import fingerprints from './fingerprints.json'

/** The document whose `confirmed` lists the keys of what the owner has confirmed. */
export const CONFIRMATIONS = { _id: 'launchChecklist', _type: 'launch.checklist' }

export interface Claim {
  /** What is stored when the owner confirms it. Absent if they must change it instead. */
  key?: string
  /** The words on the button that confirms it, if "This is true of us" does not fit. */
  confirmation?: string
  documentId: string
  documentType: string
  field?: string
  problem: string
  advice: string
}

type Document = { _id: string; _type: string } & Record<string, unknown>

export interface ClaimsQueryResult {
  documents: Document[]
  /** The pictures that were uploaded under a starter picture's name. */
  pictures: string[]
  articles: { _id: string }[]
  calculator?: { hidden?: boolean | null; rates?: object | null } | null
  pagePaths?: (string | null)[] | null
  confirmed?: string[] | null
}

/** By type, the fields in which the starter says what the firm does, for whom, or at what price. */
const claimFields: Record<string, Record<string, string>> = {
  settings: {
    tagline: 'The tagline',
    contactSection: 'The text beside the contact form',
    contactCall: 'The invitation to get in touch',
  },
  homePage: {
    title: 'The home page’s title',
    description: 'The home page’s description',
    'hero.eyebrow': 'The line above the headline',
    'hero.text': 'The text under the headline',
    'hero.buttonLabel': 'The home page’s button',
    greeting: 'The message that the home page’s button types',
    offer: 'The home page’s list of what you offer',
    testing: 'The home page’s part on testing',
  },
  servicesPage: {
    intro: 'The services page’s introduction',
    description: 'The services page’s description',
  },
  blogPage: { description: 'The blog’s description' },
  contactPage: {
    intro: 'The contact page’s introduction',
    description: 'The contact page’s description',
  },
  service: { description: 'A service’s description' },
}

/** By type, each picture's field and the field of its alt text. */
const pictureFields: Record<string, Record<string, string>> = {
  homePage: { 'hero.image': 'hero.image.alt', 'testing.image': 'testing.image.alt' },
  service: { img: 'imgAltText' },
}

const starters = (documents as Document[]).filter(({ _type }) => _type in claimFields)
const articleIds = Object.keys(fingerprints).filter((id) => id.startsWith('article-'))
const pictureNames = JSON.stringify(starters).match(/[\w-]+\.svg/g)

/** The types whose changes can alter the query's result. */
export const claimTypes = [
  ...Object.keys(claimFields),
  'article',
  'page',
  'calculatorPage',
  CONFIRMATIONS._type,
]

/** Run this with the published perspective, so that a change counts only once visitors see it. */
export const claimsQuery = `{
  "documents": *[_id in ${JSON.stringify(starters.map(({ _id }) => _id))}],
  "pictures": *[_type == "sanity.imageAsset" && originalFilename in ${JSON.stringify(pictureNames)}]._id,
  "articles": *[_id in ${JSON.stringify(articleIds)}] { _id },
  "calculator": *[_id == "calculatorPage"][0] { hidden, rates },
  "pagePaths": *[_type == "page"].path.current,
  "confirmed": *[_id == "${CONFIRMATIONS._id}"][0].confirmed
}`

export function findClaims(result: ClaimsQueryResult): Claim[] {
  const inDocuments = starters.flatMap((starter) => {
    const stored = result.documents.find(({ _id }) => _id === starter._id)
    return stored ? [...inTexts(starter, stored), ...inAltTexts(starter, stored, result)] : []
  })
  return [
    ...inDocuments,
    ...inArticles(result),
    ...inCalculator(result),
    ...inSettings(result),
  ].filter(({ key }) => !key || !result.confirmed?.includes(key))
}

function inTexts(starter: Document, stored: Document): Claim[] {
  return Object.entries(claimFields[starter._type] ?? {}).flatMap(([field, name]) => {
    const present = textsIn(valueAt(stored, field))
    const left = textsIn(valueAt(starter, field)).filter((text) => present.includes(text))
    if (left.length === 0) return []
    const quoted = left.find((text) => /\bfree\b|no charge/.test(text)) ?? left[0]
    const what = starter.name ? `The description of “${stored.name}”` : name
    return {
      key: `${stored._id}.${field}`,
      documentId: stored._id,
      documentType: stored._type,
      field,
      problem: `${what} is still the starter’s`,
      advice: `${left.length > 1 ? 'Among other things, it' : 'It'} says “${quoted}”`,
    }
  })
}

function inAltTexts(starter: Document, stored: Document, { pictures }: ClaimsQueryResult): Claim[] {
  return Object.entries(pictureFields[starter._type] ?? {}).flatMap(([picture, field]) => {
    const asset = valueAt(stored, `${picture}.asset._ref`)
    const alt = valueAt(stored, field)
    if (!asset || pictures.includes(String(asset)) || alt !== valueAt(starter, field)) return []
    return {
      documentId: stored._id,
      documentType: stored._type,
      field,
      problem: `Your picture ${starter.name ? `for “${stored.name}”` : 'on the home page'} has the starter picture’s description`,
      advice: `A screen reader says “${alt}” Describe the new picture.`,
    }
  })
}

function inArticles({ articles }: ClaimsQueryResult): Claim[] {
  const [first] = articles
  if (!first) return []
  const count =
    articles.length === 1 ? '1 starter article is' : `${articles.length} starter articles are`
  return [
    {
      key: 'articles',
      documentId: first._id,
      documentType: 'article',
      problem: `${count} published under your name`,
      advice:
        'A language model wrote them, and they offer services and a free consultation. Read them, or remove them.',
    },
  ]
}

function inCalculator({ calculator }: ClaimsQueryResult): Claim[] {
  const hasOwnRate = Object.values(calculator?.rates ?? {}).some(Number.isFinite)
  if (!calculator || calculator.hidden || hasOwnRate) return []
  return [
    {
      key: 'calculatorPage.rates',
      documentId: 'calculatorPage',
      documentType: 'calculatorPage',
      field: 'rates',
      problem: 'The calculator still uses the standard rates',
      advice:
        'They are from 2019, in US dollars. Enter your own, or take the calculator off the site.',
    },
  ]
}

/** Countries whose law asks a firm's website for a legal notice, and what it is called there. */
const LEGAL_NOTICES: Record<string, string> = {
  AT: 'Impressum',
  BE: 'mentions légales',
  CH: 'Impressum',
  DE: 'Impressum',
  ES: 'aviso legal',
  FR: 'mentions légales',
  IT: 'note legali',
  LI: 'Impressum',
  LU: 'mentions légales',
}

function inSettings({ documents: stored, pagePaths }: ClaimsQueryResult): Claim[] {
  const settings = stored.find(({ _id }) => _id === 'settings')
  if (!settings) return []
  const at = { documentId: 'settings', documentType: 'settings' }
  const missing = Object.entries({ contact: 'contact', encryptionUrl: 'key', policyUrl: 'policy' })
    .filter(([field]) => !valueAt(settings, `security.${field}`))
    .map(([, name]) => name)
  const notice = LEGAL_NOTICES[String(settings.country).trim().toUpperCase()]
  const hasNotice = pagePaths?.some((path) => /impressum|imprint|legal/.test(path ?? ''))
  const claims = [
    missing.length > 0 && {
      ...at,
      key: 'settings.security',
      field: 'security',
      confirmation: 'We do without',
      problem: `security.txt names no ${new Intl.ListFormat('en', { type: 'disjunction' }).format(missing)} of its own`,
      advice:
        'It tells researchers how to report a vulnerability to you. Fill it in under Site settings.',
    },
    notice &&
      !hasNotice && {
        ...at,
        key: 'settings.legalNotice',
        confirmation: 'This is done',
        problem: `Your country expects a legal notice (${notice})`,
        advice: 'Write it under Pages, and add it to the footer’s links in Site settings.',
      },
  ]
  return claims.filter((claim) => typeof claim === 'object')
}

function valueAt(document: Document, path: string): unknown {
  return path.split('.').reduce<unknown>((value, name) => Object(value)[name], document)
}

/** Headings and sentences. A button's label within a longer part claims nothing. */
function textsIn(value: unknown): string[] {
  if (typeof value === 'string') return [value]
  return Object.entries(Object(value))
    .filter(([name]) => !/^(_|image$|buttonLabel$)/.test(name))
    .flatMap(([, item]) => textsIn(item))
}
