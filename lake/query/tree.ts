import { GroqSyntaxError, parse, type ExprNode, type SyntaxNode } from 'groq-js'
import { isObject } from '../document'
import { messageOf } from '../errors'
import { parseError } from './errors'
import type { GroqRequest } from './jobs'

/** The syntax tree, with every parameter replaced by its value. */
export function parseQuery({ query, params }: GroqRequest): ExprNode {
  try {
    return rewrite(parse(query, { params }), (node) => {
      if (node.type !== 'Parameter') return node
      throw new Error(`param $${node.name} referenced, but not provided`)
    })
  } catch (error) {
    if (error instanceof RangeError) throw parseError(query, 'The query is nested too deeply')
    const position = error instanceof GroqSyntaxError ? error.position : 0
    throw parseError(query, messageOf(error), position)
  }
}

/** Copies a tree, passing every node through `change`, children first. */
export function rewrite(tree: ExprNode, change: (node: SyntaxNode) => SyntaxNode): ExprNode {
  const visit = (value: unknown): unknown => {
    if (Array.isArray(value)) return value.map(visit)
    if (!isObject(value)) return value
    // A Value node holds data, not syntax.
    if (value.type === 'Value') return change(value as unknown as SyntaxNode)
    const entries = Object.entries(value).map(([key, child]) => [key, visit(child)])
    return change(Object.fromEntries(entries))
  }
  return visit(tree) as ExprNode
}

export function someNode(tree: ExprNode, test: (node: SyntaxNode) => boolean): boolean {
  let found = false
  rewrite(tree, (node) => {
    found ||= test(node)
    return node
  })
  return found
}
