// The entry point of the image process, the only one that loads sharp.
import { LakeError, messageOf } from '../errors'
import { serveJobs } from '@/platform/serve-jobs'
import { holdsPrivateData, inspectImage } from './inspect-image'
import { renderImage } from './render-image'

const jobs = { holdsPrivateData, inspectImage, renderImage }
export type ImageJobs = typeof jobs

serveJobs<{ name: keyof ImageJobs; args: unknown[] }>({
  run: ({ name, args }) => Reflect.apply(jobs[name], undefined, args),
  mapError: (error) =>
    error instanceof LakeError
      ? error
      : new LakeError(422, `The image cannot be made: ${messageOf(error).split('\n')[0]}`),
})
