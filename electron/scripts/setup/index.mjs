import { exitWithError } from '../process.mjs'
import { installLibraries } from './linux.mjs'
import { installPackages } from './packages.mjs'
import { installRuntime } from './runtime.mjs'

/** Installs any missing npm packages, Electron runtime and system libraries. */
export async function setUp() {
  // Both Electron's installer and Vite load ES modules with require(), which came with Node 20.19.
  if (!process.features.require_module)
    exitWithError(`Haversack needs Node 20.19+ or 22.12+, and this is ${process.version}.`)
  // Terminals inside Electron editors leave this set, and it would turn our Electron into plain Node.
  delete process.env.ELECTRON_RUN_AS_NODE

  await installPackages()
  const runtime = await installRuntime()
  if (process.platform === 'linux') await installLibraries(runtime)
  return runtime
}
