export { COMMAND, type ActivityEntry, type Happening } from './activity'
export { flush } from './assets/files'
export { fileNameOf, type AssetKind } from './assets/names'
export { storeAsset } from './assets/store-asset'
export { LINK_DAYS } from './accounts/password-links'
export { hashPassword } from './accounts/passwords'
export { removePerson } from './accounts/remove-person'
export { canPublish, HOST_IDENTITY, parseRole, roles } from './accounts/roles'
export { weaknessOf } from './accounts/weak-passwords'
export {
  DRAFT_PREFIX,
  isAsset,
  isObject,
  isPublishedId,
  mapObjects,
  referencesIn,
  strongTargetsOf,
  type JsonObject,
  type NewDocument,
  type StoredDocument,
} from './document'
export { LakeError } from './errors'
export { createApi, type Api } from './http/api'
export type { ApiOptions, RequestContext, Routes, UploadPart } from './http/context'
export { Lake, type LakeOptions } from './lake'
export { describeBytes, limits } from './limits'
export { asPublished } from './mutate/actions'
export { checkDocument } from './mutate/validate'
export {
  bytesToCopy,
  copyStore,
  damagedAssetFiles,
  databaseProblem,
  holdsStore,
  isFromNewerRelease,
  outdatedFormat,
  startsEmpty,
  storeFilesIn,
} from './store/copies'
export { freeBytesIn } from './store/connection'
export { outlineOf, readAllDocuments, readDocument } from './store/documents'
export { headOf, idsChangedAfter, uploadersIn, type Change } from './store/log'
export { replaceDataset, replaceStore } from './store/replace'
export { StoreCopy } from './store/store-copy'
