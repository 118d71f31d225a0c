import type { DocumentDefinition, SchemaTypeDefinition } from 'sanity'
import type { AddressedType } from '@/model/addressed-types'
import { isFixedPage } from '@/model/fixed-pages'
import { article } from './article'
import { author } from './author'
import { blockDefinitions } from './blocks'
import { externalForm } from './external-form'
import { fixedPageDefinitions } from './pages'
import { richText } from './rich-text'
import { series } from './series'
import { service } from './service'
import { settings } from './settings'

const addressed: Record<AddressedType, DocumentDefinition> = { article, externalForm }

export const contentTypes: SchemaTypeDefinition[] = [
  ...Object.values(addressed),
  author,
  series,
  service,
  ...fixedPageDefinitions,
  settings,
  richText,
  ...blockDefinitions,
]

/** There is exactly one document of such a type, and its id is the type's name. */
export const isSingleType = (type: string): boolean => isFixedPage(type) || type === settings.name

export const isContentType = (type: string): boolean =>
  contentTypes.some(({ name }) => name === type)
