// Type errors for a page that is only half added. Nothing here runs.
import type { AppRoutes } from '@/.next/types/routes'
import type { DocumentOf } from '@/content/content'
import type { AddressedType, addressedTypes } from '@/model/addressed-types'
import type { FixedPage, fixedPages } from '@/model/fixed-pages'
import type { hiddenRoutes, routes } from '@/model/routes'

/** Fails with the name of whatever is in `Part` and not in `Whole`. */
type Within<Whole, Part extends Whole> = Part

type ModelPage =
  | (typeof fixedPages)[FixedPage]['path']
  | `${(typeof addressedTypes)[AddressedType]['prefix']}[path]`

type OtherPage =
  | (typeof routes)[keyof typeof routes]
  | (typeof hiddenRoutes)[keyof typeof hiddenRoutes]
  | '/blog/page/[number]'
  | '/studio/[[...tool]]'

export type EveryPageHasItsFile = Within<AppRoutes, ModelPage>

/** The proxy answers 404 for a page that model/ does not list. */
export type EveryFileIsInTheModel = Within<ModelPage | OtherPage, AppRoutes>

export type EveryAddressedTypeHasPathFields = Within<
  keyof DocumentOf<AddressedType>,
  'path' | 'formerPaths'
>
