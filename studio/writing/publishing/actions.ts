import type {
  DocumentActionComponent,
  DocumentActionsContext,
  DuplicateDocumentActionComponent,
  SanityDocumentLike,
} from 'sanity'
import { routedTypes, isRoutedType, type RoutedType } from '@/model/urls/routed-types'
import { isContentType, isSingleType } from '@/schemas'
import { slugify } from '@/model/urls/slugify'
import { awaitValidation } from '../../compat/await-validation'
import type { StudioSettings } from '../../settings'
import { publishAction } from './publish'
import { publishOnce } from './publish-once'
import { takeDownAction } from './take-down'

const forSinglePages = ['publish', 'discardChanges', 'restore']

export function documentActions(
  given: DocumentActionComponent[],
  { schemaType }: DocumentActionsContext,
  settings: StudioSettings,
): DocumentActionComponent[] {
  const actions = given.map((each) =>
    each.action === 'publish' ? publishOnce(awaitValidation(each)) : each,
  )
  if (isSingleType(schemaType)) {
    return actions.filter(({ action }) => !action || forSinglePages.includes(action))
  }
  const deletion = actions.find(({ action }) => action === 'delete')
  if (!isContentType(schemaType) || !deletion) return actions
  const hasPath = isRoutedType(schemaType)
  return actions.map((original) => {
    const { action } = original
    if (action === 'unpublish' || action === 'delete')
      return takeDownAction(action, deletion, settings)
    if (action === 'publish' && hasPath) return publishAction(original)
    if (action === 'duplicate' && hasPath) return duplicateAction(original)
    return original
  })
}

function duplicateAction(useOriginal: DuplicateDocumentActionComponent): DocumentActionComponent {
  const useDuplicate: DocumentActionComponent = (props) =>
    useOriginal({ ...props, mapDocument: freshCopy })
  useDuplicate.action = 'duplicate'
  return useDuplicate
}

/** A copy must not claim the original's URLs, dates or place in a series. */
function freshCopy(document: SanityDocumentLike): SanityDocumentLike {
  const { path, formerPaths, oldAddresses, oldFiles, series, seriesNumber, updated, ...rest } =
    document
  const { titleField, optional } = routedTypes[document._type as RoutedType]
  const title = `Copy of ${document[titleField] ?? 'untitled'}`
  return {
    ...rest,
    ...(rest._type === 'article' && 'date' in rest && { date: new Date().toISOString() }),
    [titleField]: title,
    ...(!optional && { path: { _type: 'slug', current: slugify(title) } }),
  }
}
