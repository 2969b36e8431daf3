import { visit } from 'jsonc-parser'
import type * as z from 'zod'
import { captureResult, DomainException, type Result } from '../util/result'
import { createCorruptFileError } from './errors'

export type JsonObject = Record<PropertyKey, unknown>

export const isObject = (value: unknown): value is JsonObject => typeof value === 'object' && value !== null

export const getValueAtPath = (data: unknown, path: PropertyKey[]) =>
  path.reduce((value, key) => (isObject(value) ? value[key] : undefined), data)

/** Formats a zod `issue` about `actualValue` as a user-facing sentence. */
export function formatSchemaIssue(issue: z.core.$ZodIssue, actualValue: unknown) {
  if (actualValue === undefined) return 'It is missing.'
  if (issue.code === 'unrecognized_keys') return `“${issue.keys[0]?.slice(0, 40)}” is not a known field.`
  if (issue.code === 'invalid_value') return `It must be ${issue.values.join(' or ')}.`
  if (issue.code === 'invalid_type' && !issue.message.endsWith('.'))
    return `It must be of type ${issue.expected}.`
  return issue.message.replace(/\.?$/, '.')
}

/** Deeper than any valid file, and shallow enough for the recursive `visit` not to overflow the stack. */
const MAX_SCAN_DEPTH = 200
const UNLOCATED_SYNTAX_ERROR = createCorruptFileError('The file’s JSON has a mistake.')

/** Locates the first syntax error in `text`, which `JSON.parse` has rejected. */
function findSyntaxError(text: string) {
  const endOffset = text.trimEnd().length
  let depth = 0
  function enterContainer() {
    if (++depth > MAX_SCAN_DEPTH) throw new DomainException(UNLOCATED_SYNTAX_ERROR)
  }
  function leaveContainer() {
    depth--
  }
  function throwSyntaxError(_code: unknown, offset: number, length: number, lineIndex: number) {
    const isPartialLastToken =
      depth > 0 && offset + length >= endOffset && !'}]'.includes(text.charAt(offset))
    const isTruncated = offset >= endOffset || isPartialLastToken
    const message = isTruncated
      ? 'The file is cut short.'
      : `The file’s JSON has a mistake on line ${lineIndex + 1}.`
    throw new DomainException(createCorruptFileError(message))
  }
  const visitor = {
    onObjectBegin: enterContainer,
    onArrayBegin: enterContainer,
    onObjectEnd: leaveContainer,
    onArrayEnd: leaveContainer,
    onError: throwSyntaxError,
  }
  return captureResult(() => visit(text, visitor, { disallowComments: true })).error ?? UNLOCATED_SYNTAX_ERROR
}

/** Parses a file that should contain one JSON object. `fileKind` is used in errors, e.g. "a rule file". */
export function parseJson(text: string, fileKind: string): Result<unknown> {
  if (!/\S/.test(text)) return { error: createCorruptFileError('The file is empty.') }
  try {
    return { value: JSON.parse(text) }
  } catch {
    if (/^\s*\{/.test(text)) return { error: findSyntaxError(text) }
    return { error: createCorruptFileError(`The file is not ${fileKind}: it does not begin with “{”.`) }
  }
}
