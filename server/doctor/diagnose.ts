import type { Settings } from '@/config/settings'
import type { Finding } from '@/model/status'
import { checkBackups } from './backups'
import { checkSetup } from './setup'
import { checkStore } from './store'

/** All that `doctor` prints and the Studio's Status tool shows. */
export async function diagnose(settings: Settings): Promise<Finding[]> {
  const checks = [checkSetup, checkBackups, checkStore]
  return (await Promise.all(checks.map((check) => check(settings)))).flat()
}
