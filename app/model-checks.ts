// Type errors for a row in model/ that the routes or schemas do not match. Nothing here runs.
import type { AppRoutes } from '@/.next/types/routes'
import type { DocumentOf } from '@/content/content'
import type { Block } from '@/content/rich-text/blocks'
import type { AllSanitySchemaTypes } from '@/content/sanity.types'
import type { RoutedType, routedTypes } from '@/model/urls/routed-types'
import type { blockTable, BlockType } from '@/model/rich-text/blocks'
import type { ContactField, HONEYPOT } from '@/model/leads/contact-form'
import type { FixedPage, fixedPages } from '@/model/urls/fixed-pages'
import type { LeadRecord } from '@/model/leads/lead'
import type { hiddenRoutes, routes } from '@/model/urls/routes'

/** Fails with the name of whatever is in `Part` and not in `Whole`. */
type Within<Whole, Part extends Whole> = Part

type ModelPage =
  | (typeof fixedPages)[FixedPage]['path']
  | { [T in RoutedType]: RouteOf<(typeof routedTypes)[T]> }[RoutedType]

type RouteOf<Row extends { prefix: string }> = `${Row['prefix']}${Row extends { nested: true }
  ? '[...path]'
  : Row extends { paged: true }
    ? '[path]/[[...paging]]'
    : '[path]'}`

type OtherPage =
  | (typeof routes)[keyof typeof routes]
  | (typeof hiddenRoutes)[keyof typeof hiddenRoutes]
  | '/blog/page/[number]'
  | '/form/for/[token]'
  | '/studio/[[...tool]]'

export type EveryPageHasItsFile = Within<AppRoutes, ModelPage>

/** The proxy answers 404 for a page that model/ does not list. */
export type EveryFileIsInTheModel = Within<ModelPage | OtherPage, AppRoutes>

type PathFields<T extends RoutedType> =
  'path' | 'formerPaths' | (typeof routedTypes)[T]['titleField']
type TextFields<T extends BlockType> = (typeof blockTable)[T]['textFields'][number]
type Lacking<Fields, Type> = Exclude<Fields, keyof Type | `${keyof Type & string}.${string}`>

export type NoSchemaLacksAField = Within<
  never,
  | { [T in RoutedType]: Lacking<PathFields<T>, DocumentOf<T>> }[RoutedType]
  | { [T in BlockType]: Lacking<TextFields<T>, Extract<Block, { _type: T }>> }[BlockType]
>

type Listed = Extract<(typeof fixedPages)[FixedPage], { lists: string }>['lists']
export type ListedTypesExist = Within<
  Extract<AllSanitySchemaTypes, { _id: string }>['_type'],
  Listed
>

// The form's request and its draft in the browser already use these names.
type Sent = 'page' | 'service' | 'antispam' | 'loading' | 'success' | 'error' | 'key' | 'offered'
export type NoFieldNameIsTaken = Within<
  never,
  ContactField & (Sent | typeof HONEYPOT | keyof LeadRecord)
>
