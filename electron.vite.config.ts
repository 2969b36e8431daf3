import vue from '@vitejs/plugin-vue'
import { defineConfig } from 'electron-vite'
import type { Plugin } from 'vite'
import { createLicencePlugin } from './electron/scripts/packaging/licences.mjs'

// CommonJS starts sooner in the main process, and is all that a sandboxed preload can load.
const output = { format: 'cjs', entryFileNames: '[name].cjs', chunkFileNames: '[name]-[hash].cjs' } as const

// Each file is a round trip through the main process, and left alone the first screen would need sixty.
const FIRST_SCREEN = { name: 'first-screen', tags: ['$initial' as const] }
const ICONS = { name: 'icons', test: /@lucide/ }

/** V8 caches a module's code before the board is drawn. This hint puts the code that draws it in that cache. */
const compileFirstScreenWhole = (): Plugin => ({
  name: 'compile-first-screen-whole',
  generateBundle: {
    // The hint must be the first line, and Vite puts a line of its own above any banner.
    order: 'post',
    handler(_, bundle) {
      for (const chunk of Object.values(bundle)) {
        if (chunk.type === 'chunk' && chunk.name === FIRST_SCREEN.name)
          chunk.code = `//# allFunctionsCalledOnLoad\n${chunk.code}`
      }
    },
  },
})

export default defineConfig({
  main: {
    plugins: [createLicencePlugin()],
    build: { minify: true, rolldownOptions: { input: { index: 'electron/main.ts' }, output } },
  },
  preload: {
    build: {
      minify: true,
      rolldownOptions: {
        input: { index: 'electron/preload.ts', players: 'electron/players-preload.ts' },
        output,
      },
    },
  },
  renderer: {
    root: 'renderer',
    // The dev server would look for the build's inputs under its root, and miss them.
    optimizeDeps: { entries: '*.html' },
    plugins: [vue({ features: { optionsAPI: false } }), createLicencePlugin(), compileFirstScreenWhole()],
    worker: { format: 'es', plugins: () => [createLicencePlugin()] },
    build: {
      minify: true,
      // The players' window and the printed page share no code or style with the GM's.
      isolatedEntries: true,
      assetsInlineLimit: 0,
      modulePreload: { polyfill: false },
      rolldownOptions: {
        input: {
          index: 'renderer/index.html',
          players: 'renderer/players.html',
          print: 'renderer/print.html',
        },
        // Each page's whole build is counted as one slow plugin.
        checks: { bundlerTimings: false },
        output: { codeSplitting: { groups: [FIRST_SCREEN, ICONS] } },
      },
    },
  },
})
