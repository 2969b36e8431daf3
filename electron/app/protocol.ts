import { readFile } from 'node:fs/promises'
import { extname, join } from 'node:path'
import { app, protocol, type ProtocolResponse, type Session } from 'electron'

const APP_ORIGIN = 'app://haversack'
const devServerUrl = app.isPackaged ? undefined : process.env.ELECTRON_RENDERER_URL

/** The origin of the app's pages: the bundle, or the Vite server under `npm run dev`. */
export const ORIGIN = devServerUrl ?? APP_ORIGIN
export const isAppUrl = (url: string) => url.startsWith(`${ORIGIN}/`)

const CONTENT_SECURITY_POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self' 'unsafe-inline'",
  "img-src 'self' data:",
  "font-src 'self'",
  "connect-src 'self'",
  "worker-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ')

const MIME_TYPES: Record<string, string> = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
  '.woff2': 'font/woff2',
}

/** Matches files in the bundle root or `assets/` only, which rules out path traversal. */
const BUNDLE_URL_PATTERN = /^app:\/\/haversack\/((?:assets\/)?[\w-][\w.-]*)(?:[?#].*)?$/

export function registerScheme() {
  protocol.registerSchemesAsPrivileged([
    { scheme: 'app', privileges: { standard: true, secure: true, supportFetchAPI: true, codeCache: true } },
  ])
}

async function readBundledFile(url: string): Promise<ProtocolResponse> {
  const relativePath = BUNDLE_URL_PATTERN.exec(url)?.[1] ?? ''
  const mimeType = MIME_TYPES[extname(relativePath)]
  const data =
    mimeType && (await readFile(join(__dirname, '../renderer', relativePath)).catch(() => undefined))
  if (!data) return { statusCode: 404, data: Buffer.alloc(0) }
  const headers = { 'Content-Security-Policy': CONTENT_SECURITY_POLICY, 'X-Content-Type-Options': 'nosniff' }
  return { data, mimeType, charset: 'utf-8', headers }
}

export function serveBundle(session: Session) {
  // `protocol.handle` would load Node's fetch implementation before serving the first page.
  session.protocol.registerBufferProtocol(
    'app',
    ({ url }, respond) => void readBundledFile(url).then(respond),
  )
}
