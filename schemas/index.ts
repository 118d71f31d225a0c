import type { DocumentDefinition, SchemaTypeDefinition } from 'sanity'
import type { RoutedType } from '@/model/urls/routed-types'
import { isFixedPage } from '@/model/urls/fixed-pages'
import { article } from './article'
import { author } from './author'
import { blockDefinitions } from './blocks'
import { externalForm } from './external-form'
import { fixedPageDefinitions } from './fixed-pages'
import { siteLink } from './links'
import { page } from './page'
import { redirect } from './redirect'
import { richText } from './rich-text'
import { seo } from './seo'
import { series } from './series'
import { service } from './service'
import { settings } from './settings'
import { topic } from './topic'

const routed: Record<RoutedType, DocumentDefinition> = {
  article,
  page,
  service,
  topic,
  author,
  externalForm,
}

export const contentTypes: SchemaTypeDefinition[] = [
  ...Object.values(routed),
  series,
  redirect,
  ...fixedPageDefinitions,
  settings,
  seo,
  siteLink,
  richText,
  ...blockDefinitions,
]

/** There is exactly one document of such a type, and its id is the type's name. */
export const isSingleType = (type: string): boolean => isFixedPage(type) || type === settings.name

export const isContentType = (type: string): boolean =>
  contentTypes.some(({ name }) => name === type)
