import type { SchemaTypeDefinition } from 'sanity'
import { article } from './article'
import { author } from './author'
import { blockTypes } from './blocks'
import { externalForm } from './external-form'
import { homePage } from './home-page'
import { blogPage, calculatorPage, contactPage, privacyPage, servicesPage } from './pages'
import { richText } from './rich-text'
import { series } from './series'
import { service } from './service'
import { settings } from './settings'

/** There is one document of each of these types, and its id is the type's name. */
const singleTypes = [
  homePage,
  servicesPage,
  blogPage,
  contactPage,
  calculatorPage,
  privacyPage,
  settings,
]

export const contentTypes: SchemaTypeDefinition[] = [
  article,
  author,
  series,
  service,
  externalForm,
  ...singleTypes,
  richText,
  ...blockTypes,
]

export const isSingleType = (type: string): boolean => singleTypes.some(({ name }) => name === type)

export const isContentType = (type: string): boolean =>
  contentTypes.some(({ name }) => name === type)
