// Builds this system's packages into release/.
import path from 'node:path'
import { buildPackages } from './packaging/index.mjs'
import { projectRoot } from './process.mjs'
import { setUp } from './setup/index.mjs'

const isComplete = await buildPackages(await setUp(), path.join(projectRoot, 'release'))
process.exitCode = isComplete ? 0 : 1
