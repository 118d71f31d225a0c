import { BarChartIcon } from '@sanity/icons'
import { useEffect, type ReactNode } from 'react'
import { definePlugin, type LayoutProps } from 'sanity'
import { STAFF_COOKIE, VISIT_API } from '@/model/visits'
import { menuHiding } from '../people/menu-hiding'
import { useMayOpenInbox } from '../people/use-role'
import { VisitorsTool } from './visitors-tool'

const A_YEAR_IN_SECONDS = 365 * 24 * 60 * 60

const tool = { name: 'visitors', title: 'Visitors', icon: BarChartIcon, component: VisitorsTool }

export const visitors = definePlugin({
  name: 'visitors',
  tools: [tool],
  studio: { components: { layout: MarkAsStaff, toolMenu: menuHiding(tool.name, useMayOpenInbox) } },
})

/** The layout is shown only to someone who has signed in. */
function MarkAsStaff(props: LayoutProps): ReactNode {
  useEffect(() => {
    document.cookie = `${STAFF_COOKIE}; Path=${VISIT_API}; Max-Age=${A_YEAR_IN_SECONDS}; SameSite=Strict`
  }, [])
  return props.renderDefault(props)
}
