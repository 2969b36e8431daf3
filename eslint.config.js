import { isBuiltin } from 'node:module'
import path from 'node:path'
import js from '@eslint/js'
import vue from 'eslint-plugin-vue'
import globals from 'globals'
import ts from 'typescript-eslint'

/** A directory of shared/ may import only from directories at a lower index. */
const SHARED_LEVELS = [
  ['util'],
  ['model'],
  ['rule-systems'],
  ['state'],
  ['rules'],
  ['coins', 'supplies', 'file-format'],
  ['messages', 'commands'],
  ['search', 'players', 'catalogue', 'planner', 'house-rules'],
  ['history', 'import', 'samples', 'treasure', 'division'],
  ['export'],
  ['protocol'],
]

/** By package: each directory may import only from those before it. Unlisted directories are unrestricted. */
const LOWER_LAYERS = {
  electron: ['storage', 'session'],
  renderer: ['api', 'ui', 'stores', 'components'],
}

const TEST_FILES = ['e2e/**', '**/*.test.ts', '*/testing/**']

/** Splits an absolute path into its top-level package and the directory (or file) directly below it. */
function parseModulePath(absolutePath) {
  const [packageName, directory = 'index.ts'] = path
    .relative(import.meta.dirname, absolutePath)
    .split(path.sep)
  return { packageName, directory }
}

const getSharedLevel = (directory) => SHARED_LEVELS.findIndex((level) => level.includes(directory))

/** Returns the reason why `importer` may not import the project module `target`, or undefined if it may. */
function checkRelativeImport(importer, target) {
  const { packageName, directory } = importer
  if (target.packageName === 'package.json' && packageName !== 'shared') return undefined
  if (target.packageName !== packageName) return `${packageName}/ may not import another package by path.`
  if (target.directory === directory) return undefined
  if (target.directory === 'testing') return 'only tests may import testing/.'

  if (packageName === 'shared') {
    if (directory === 'index.ts') return undefined
    const unlisted = [directory, target.directory].find((name) => getSharedLevel(name) === -1)
    if (unlisted !== undefined) return `shared/${unlisted} is not in SHARED_LEVELS.`
    if (getSharedLevel(target.directory) < getSharedLevel(directory)) return undefined
    return `shared/${directory} may import only from lower levels of SHARED_LEVELS.`
  }

  const layers = LOWER_LAYERS[packageName]
  if (!layers.includes(directory)) return undefined
  const allowed = layers.slice(0, layers.indexOf(directory) + 1)
  if (allowed.includes(target.directory)) return undefined
  return `${packageName}/${directory} may import only from ${allowed.join(', ')}.`
}

/** Returns the reason why `importer` may not import the package `specifier`, or undefined if it may. */
function checkPackageImport({ packageName, directory }, specifier) {
  const isElectron = /^electron(\/|$)/.test(specifier)
  const isNode = isBuiltin(specifier)
  if (packageName === 'shared' && (isElectron || isNode || /^(vue|pinia|#shared)(\/|$)/.test(specifier)))
    return 'shared/ may not import Node, Electron, Vue, Pinia or its own entry point.'
  if (packageName === 'renderer' && (isElectron || isNode))
    return 'renderer/ may not import Node or Electron.'
  if (packageName === 'electron' && isElectron && LOWER_LAYERS.electron.includes(directory))
    return `electron/${directory} may not import Electron.`
  return undefined
}

/** Unlike `no-restricted-imports`, this rule resolves relative paths and also checks `import()`. */
const importLayersRule = {
  meta: { schema: [] },
  create(context) {
    const importer = parseModulePath(context.filename)
    function checkImport({ source }) {
      const specifier = source?.value
      if (typeof specifier !== 'string') return
      const reason = specifier.startsWith('.')
        ? checkRelativeImport(importer, parseModulePath(path.resolve(context.filename, '..', specifier)))
        : checkPackageImport(importer, specifier)
      if (reason) context.report({ node: source, message: `Invalid import "${specifier}": ${reason}` })
    }
    return {
      'ImportDeclaration, ImportExpression, TSImportType': checkImport,
      'ExportAllDeclaration, ExportNamedDeclaration': checkImport,
    }
  },
}

const STYLE_RESTRICTIONS = [
  {
    selector: 'ObjectExpression > SpreadElement > ObjectExpression',
    message: 'List the properties directly instead of spreading an object literal.',
  },
  {
    selector: 'VariableDeclarator[id.type="ArrayPattern"] > ArrayExpression:not(:has(> SpreadElement))',
    message: 'Declare each variable separately instead of destructuring an array literal.',
  },
]

const TOP_LEVEL_STORE_RESTRICTION = {
  selector: 'CallExpression[callee.name=/^use\\w+Store$/]:not(:function *)',
  message: 'Call use*Store() inside a function: importing a module must have no side effect.',
}

const BRIDGE_MESSAGE = 'Only renderer/api may use a preload bridge.'

export default ts.config(
  { ignores: ['out', 'release', '.cache', 'test-results', 'playwright-report'] },
  js.configs.recommended,
  ts.configs.strict,
  vue.configs['flat/essential'],
  { files: ['**/*.vue'], languageOptions: { parserOptions: { parser: ts.parser } } },
  {
    rules: {
      eqeqeq: 'error',
      'no-restricted-syntax': ['error', ...STYLE_RESTRICTIONS],
      'vue/no-restricted-syntax': ['error', ...STYLE_RESTRICTIONS],
      'vue/no-v-html': 'error',
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }],
    },
  },
  {
    files: ['{shared,electron,renderer}/**'],
    ignores: TEST_FILES,
    plugins: { haversack: { rules: { 'import-layers': importLayersRule } } },
    rules: { 'haversack/import-layers': 'error' },
  },
  { files: ['electron/**'], languageOptions: { globals: globals.node } },
  { files: ['renderer/**'], languageOptions: { globals: globals.browser } },
  {
    files: ['renderer/**'],
    ignores: ['renderer/api/**'],
    rules: {
      'no-restricted-properties': [
        'error',
        { property: 'haversack', message: BRIDGE_MESSAGE },
        { object: 'window', property: 'players', message: BRIDGE_MESSAGE },
      ],
    },
  },
  {
    files: ['renderer/**/*.ts'],
    rules: { 'no-restricted-syntax': ['error', ...STYLE_RESTRICTIONS, TOP_LEVEL_STORE_RESTRICTION] },
  },
  {
    files: TEST_FILES,
    languageOptions: { globals: globals.node },
    rules: {
      '@typescript-eslint/no-explicit-any': 'off',
      '@typescript-eslint/no-non-null-assertion': 'off',
      'no-restricted-properties': [
        'error',
        {
          property: 'waitForFunction',
          message: 'Use expect.poll: the content security policy can block the second evaluation.',
        },
      ],
    },
  },
)
