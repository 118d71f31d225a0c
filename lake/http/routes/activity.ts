import { ACTIVITY_DAYS } from '../../activity'
import type { Lake } from '../../lake'
import type { Routes } from '../context'

const PAGE_SIZE = 100

/** The activity log can only be read. This route is not part of Sanity's API. */
export function addActivityRoute(routes: Routes, lake: Lake): void {
  routes.get('/activity', (c) => {
    c.var.caller.requireAdministrator('read the activity log')
    const found = lake.activity.list({
      before: Number(c.req.query('before')) || Infinity,
      groups: c.req.query('groups')?.split(',').filter(Boolean),
      limit: PAGE_SIZE + 1,
    })
    const entries = found.slice(0, PAGE_SIZE)
    return c.json({ entries, hasMore: found.length > PAGE_SIZE, keptDays: ACTIVITY_DAYS })
  })
}
