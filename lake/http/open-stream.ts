import { LakeError } from '../errors'
import type { Lake } from '../lake'
import { listen, liveEvents, type Stream } from '../streams/streams'
import type { Caller } from './caller'
import { flag, groqFrom, hidesDraftsByDefault, VERSION_PATTERN } from './parameters'

const STREAM_PATH = new RegExp(`/(${VERSION_PATTERN})/data/(listen|live/events)/([^/]+)$`)

/** Opens the stream that a URL names, for server-sent events and the WebSocket alike. */
export function openStream(
  lake: Lake,
  caller: Caller,
  url: URL,
  { lastEventId, signal }: { lastEventId?: string; signal: AbortSignal },
): Stream {
  const [, version, kind, dataset] = STREAM_PATH.exec(url.pathname) ?? []
  if (!version || !dataset) throw new LakeError(404, `There is no stream at ${url.pathname}`)
  caller.requireIn(dataset)
  const subscriber = { lastEventId, signal, identify: () => caller.identifyIn(dataset) }
  const search = url.searchParams
  if (kind !== 'listen') return liveEvents(lake, subscriber, dataset, flag(search, 'includeDrafts'))

  const includeVersions = flag(search, 'includeAllVersions')
  return listen(lake, subscriber, {
    ...groqFrom(search, dataset),
    resume: flag(search, 'enableResume'),
    options: {
      includeResult: flag(search, 'includeResult'),
      includePreviousRevision: flag(search, 'includePreviousRevision'),
      includeMutations: flag(search, 'includeMutations', true),
      includeDrafts: includeVersions || !hidesDraftsByDefault(version),
      includeVersions,
      includeEffects: search.get('effectFormat') === 'mendoza',
    },
  })
}
