// Prints the combined test counts of the last runs of `npm test` and `npm run test:package`.
import { printTestSummary } from './test-reports.mjs'

printTestSummary(['unit', 'e2e', 'package'])
