import { ClockIcon, ShareIcon } from '@sanity/icons'
import type { ReactElement } from 'react'
import { definePlugin, type LayoutProps } from 'sanity'
import type { ListItemBuilder, StructureBuilder } from 'sanity/structure'
import { isContentType } from '@/schemas'
import { paneItem } from '../writing/structure/pane-item'
import { checkedDiscard, checkedPublish, workflowActions } from './actions'
import { FormWithNotices } from './notices'
import { useWorkflow } from './records'
import { ReviewCount, ReviewList } from './review-list'
import { ScheduledList } from './scheduled-list'
import { ShareLinks } from './share-links'

/** Loads the site's time zone before any list needs it. */
function WithWorkflow(props: LayoutProps): ReactElement {
  useWorkflow()
  return props.renderDefault(props)
}

export const workflow = definePlugin({
  name: 'workflow',
  studio: { components: { layout: WithWorkflow } },
  form: { components: { input: FormWithNotices } },
  document: {
    actions(actions, { schemaType }) {
      if (!isContentType(schemaType)) return actions
      return actions.flatMap((each) => {
        if (each.action === 'publish') return [checkedPublish(each), ...workflowActions]
        return each.action === 'discardChanges' ? checkedDiscard(each) : each
      })
    },
  },
})

export function workflowItems(S: StructureBuilder): ListItemBuilder[] {
  return [
    paneItem(S, 'reviews', 'Waiting for review', ReviewCount, ReviewList),
    paneItem(S, 'scheduled', 'Scheduled', ClockIcon, ScheduledList),
    paneItem(S, 'shares', 'Share links', ShareIcon, ShareLinks),
  ]
}
