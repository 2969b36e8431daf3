// Sets the project up, then runs the given command, if any, with Electron and a display available.
import { runOnDisplay } from './setup/display.mjs'
import { setUp } from './setup/index.mjs'

const command = process.argv.slice(2)
await setUp()
if (command.length) process.exitCode = await runOnDisplay(command)
