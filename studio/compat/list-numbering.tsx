// For a writer whose steps have a picture or code between them. Sanity's editor starts every list
// at 1. This sets its CSS counters to the numbers that the site shows, and places `numbering` blocks.
// Test: tests/studio/writing-text.test.ts, "numbers steps".
import { useEditor, useEditorSelector, type EditorSnapshot } from '@portabletext/editor'
import { defineBehavior, forward, raise, type BehaviorAction } from '@portabletext/editor/behaviors'
import { BehaviorPlugin } from '@portabletext/editor/plugins'
import { getFocusBlock } from '@portabletext/editor/selectors'
import { isEmptyTextBlock } from '@portabletext/editor/utils'
import type { ReactNode } from 'react'
import { isNumberedItem, levelOf, ListCounter, NUMBERING } from '@/model/rich-text/list-numbers'

export function ListNumbering(): ReactNode {
  const css = useEditorSelector(useEditor(), counterRules)
  return (
    <>
      <style>{css}</style>
      <BehaviorPlugin behaviors={behaviors} />
    </>
  )
}

function counterRules({ context }: EditorSnapshot): string {
  const counter = new ListCounter()
  const rules = context.value.map((block) => {
    // The site leaves out an empty line, so it ends no list.
    if (!isNumberedItem(block) && isEmptyTextBlock(context, block)) return ''
    const number = counter.count(block)
    if (number === undefined) return ''
    const selector = `[data-block-key="${CSS.escape(block._key)}"]`
    return `${selector}{counter-set:list-level-${levelOf(block)} ${number}!important}`
  })
  return rules.join('')
}

function numberingAbove(_key: string, select: 'start' | 'none'): BehaviorAction {
  const point = { path: [{ _key }], offset: 0 }
  const at = { anchor: point, focus: point }
  return raise({
    type: 'insert.block',
    block: { _type: NUMBERING },
    placement: 'before',
    at,
    select,
  })
}

const behaviors = [
  // The toolbar's button is meant for the item that the caret is in, wherever in it that is.
  defineBehavior({
    on: 'insert.block',
    guard: ({ snapshot, event: { block, placement } }) => {
      const item = getFocusBlock(snapshot)?.node
      const isFromToolbar = block._type === NUMBERING && placement === 'auto' && !block._key
      return isFromToolbar && item && isNumberedItem(item) ? item : false
    },
    actions: [(_, item) => [numberingAbove(item._key, 'start')]],
  }),
  // A picture or other box that is put between two items leaves their numbers as they were.
  defineBehavior({
    on: 'insert.block',
    guard: ({ snapshot, event: { block } }) =>
      block._type !== 'block' &&
      block._type !== NUMBERING && {
        key: block._key ?? snapshot.context.keyGenerator(),
      },
    actions: [
      ({ event }, { key }) => [
        forward({ ...event, block: { ...event.block, _key: key } }),
        raise({ type: 'custom.inserted', key }),
      ],
    ],
  }),
  defineBehavior<{ key: string }, 'custom.inserted', { _key: string }>({
    on: 'custom.inserted',
    guard: ({ snapshot: { context }, event }) => {
      const at = context.value.findIndex(({ _key }) => _key === event.key)
      const [before, after] = [context.value[at - 1], context.value[at + 1]]
      return before && 'listItem' in before && after && isNumberedItem(after) ? after : false
    },
    actions: [(_, item) => [numberingAbove(item._key, 'none')]],
  }),
]
