import Papa from 'papaparse'
import { captureResult, type Result, unwrapResult } from '../../util/result'
import { checkFileSize } from '../limits'
import { decodeText } from './source'
import { readWorkbook } from './workbook'

/** Returns the text of a text file, or the first non-empty sheet of a workbook as tab-separated text. */
export async function readFileText(bytes: Uint8Array): Promise<Result<string>> {
  const { error } = captureResult(() => checkFileSize(bytes.length))
  if (error) return { error }
  if (String.fromCharCode(...bytes.subarray(0, 4)) !== 'PK\x03\x04')
    return captureResult(() => decodeText(bytes))
  const sheets = await readWorkbook(bytes)
  return captureResult(() =>
    Papa.unparse(unwrapResult(sheets).find(({ width }) => width > 0)?.rows ?? [], { delimiter: '\t' }),
  )
}
