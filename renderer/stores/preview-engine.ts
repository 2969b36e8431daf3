// A lazy-load boundary: `previewCommand` imports zod and every command handler, which the first paint does not need.
export { previewCommand } from '#shared'
