import type { ReadSource, SourceOptions } from './source'

/** Brings a source's articles and pages into the site's dataset. Returns the report to print. */
export async function importSource(_read: ReadSource, _options: SourceOptions): Promise<string> {
  throw new Error('Not written yet.')
}
