import { findNodeAtLocation, getNodeValue, parseTree, printParseErrorCode } from 'jsonc-parser'
import type { JSONPath, Node, ParseError } from 'jsonc-parser'
import { UserError } from '../user-error'
import { InvalidValue, quote, type Path } from './validate'

const MAX_NESTING = 16

function lineAt(text: string, offset: number): number {
  return text.slice(0, offset).split(/\r\n?|\n/).length
}

function describeSyntax(text: string, { error, offset }: ParseError): string {
  if (text.slice(offset).trim() === '' || printParseErrorCode(error) === 'UnexpectedEndOfString') {
    return 'the text stops short; the file is truncated, or a quote or bracket is not closed'
  }
  const cause = printParseErrorCode(error).replace(/\B[A-Z]/g, ' $&')
  return `not valid JSON (${cause.toLowerCase()}) at ${quote(text.slice(offset, offset + 20))}`
}

/** The second use of a key, which would otherwise silently replace the first. */
function findRepeatedKey(node: Node, depth: number): Node | undefined {
  if (depth > 2 * MAX_NESTING) throw new RangeError('nested too deeply')
  const seen = new Set<unknown>()
  for (const child of node.children ?? []) {
    const key = child.type === 'property' ? child.children?.[0] : undefined
    if (key && seen.has(key.value)) return key
    if (key) seen.add(key.value)
    const repeated = findRepeatedKey(child, depth + 1)
    if (repeated) return repeated
  }
  return undefined
}

function nearestNode(root: Node, path: Path): Node {
  return findNodeAtLocation(root, path as JSONPath) ?? nearestNode(root, path.slice(0, -1))
}

/**
 * Reads JSON as people type it, comments and trailing commas included, and hands it to `read`.
 * Every fault comes out naming the file and the line.
 */
export function readJsonText<Value>(
  text: string,
  fileName: string,
  read: (json: unknown) => Value,
): Value {
  const faultAt = (offset: number, cause: string): UserError =>
    new UserError(`${fileName}, line ${lineAt(text, offset)}: ${cause}`)

  const errors: ParseError[] = []
  let root: Node | undefined
  try {
    root = parseTree(text, errors, { allowTrailingComma: true, allowEmptyContent: true })
    if (errors.length > 0) throw faultAt(errors[0].offset, describeSyntax(text, errors[0]))
    if (!root) throw new UserError(`${fileName} is empty`)
    const repeated = findRepeatedKey(root, 0)
    if (repeated) throw faultAt(repeated.offset, `${quote(repeated.value)} is given twice`)
    return read(getNodeValue(root))
  } catch (error) {
    if (error instanceof RangeError) {
      throw new UserError(`${fileName} is nested more than ${MAX_NESTING} levels deep`)
    }
    if (error instanceof InvalidValue && root) {
      throw faultAt(nearestNode(root, error.path).offset, error.message)
    }
    throw error
  }
}
