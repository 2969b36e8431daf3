import { app, clipboard, nativeTheme, shell } from 'electron'
import * as z from 'zod'
import {
  buildPrintDocument,
  createCampaign,
  createSampleCampaign,
  type DomainError,
  type IpcRequests,
  LIMITS,
  PAPER_SIZES,
  type PrintJob,
  settingsSchema,
  SYSTEMS,
  ROW_VALUES,
  THEMES,
  unwrapResult,
} from '#shared'
import { setMenu } from '../app/menu'
import { preferences, savePreferences } from '../app/preferences'
import type { CampaignManager } from '../session/campaign-manager'
import type { Client } from '../session/events'
import { BACKUP_ID_PATTERN } from '../storage/backup-files'
import { captureResultAsync, logInternalError } from '../storage/fs-errors'
import { CAMPAIGN_ID_PATTERN } from '../storage/paths'
import { pickFile, pickPath, saveThroughDialog } from '../windows/file-dialogs'
import { getPlayerWindowStatus, removePlayerWindowMenu, showPlayerWindow } from '../windows/player-window'
import { printWithDialog, savePdf } from '../windows/print-window'
import { CAMPAIGN_FILE_FILTER, exportCampaignToFile } from './campaign-export'

interface RequestContext {
  manager: CampaignManager
  client: Client
}
type Handler<Response> = (context: RequestContext, args: unknown) => Promise<Response>

/** Calls `handle` only if the arguments match `schemas`. An exception from `handle` is logged as a programming error. */
function defineHandler<const Schemas extends [] | [z.ZodType, ...z.ZodType[]], Response>(
  schemas: Schemas,
  handle: (
    context: RequestContext,
    ...args: z.infer<z.ZodTuple<Schemas, null>>
  ) => Response | Promise<Response>,
): Handler<Response> {
  const argsSchema: z.ZodType = z.tuple(schemas as [z.ZodType])
  return async (context, args) => {
    const { data, error } = argsSchema.safeParse(args)
    if (error) throw new Error(`Invalid IPC request arguments:\n${z.prettifyError(error)}`)
    try {
      return await handle(context, ...(data as z.infer<z.ZodTuple<Schemas, null>>))
    } catch (exception) {
      logInternalError(exception)
      throw exception
    }
  }
}

const idSchema = z.string().regex(CAMPAIGN_ID_PATTERN)
const textSchema = z.string().max(1000)
const fileFilterSchema = z.strictObject({
  name: textSchema,
  extensions: z
    .array(z.string().regex(/^[a-z0-9]{1,12}$/))
    .min(1)
    .max(20),
})
const menuEntrySchema = z.object({
  id: textSchema,
  label: textSchema,
  menu: z.enum(['file', 'edit', 'item', 'column', 'party', 'view', 'help']),
  group: textSchema,
  submenu: textSchema.optional(),
  keys: z
    .string()
    .regex(/^[!-~]{1,40}$/)
    .optional(),
})
const printJobSchema = z.strictObject({
  holderIds: z.array(textSchema).max(LIMITS.holders).optional(),
  secrets: z.boolean(),
  size: z.enum(PAPER_SIZES),
})

function validateNewCampaign(name: string, rulesId: string): DomainError | undefined {
  const message = settingsSchema.shape.name.safeParse(name).error?.issues[0]?.message
  if (message) return { code: 'invalid', message, field: 'name' }
  if (SYSTEMS.some((system) => system.id === rulesId)) return undefined
  return { code: 'invalid', message: 'That rule system is unknown.', field: 'rules' }
}

const getPrintDocument = async (manager: CampaignManager, id: string, job: PrintJob) =>
  unwrapResult(await manager.queryState(id, (state) => buildPrintDocument(state, job)))

/** To add a request, declare it in `IpcRequests` and define its handler here. */
export const requestHandlers: { [Name in keyof IpcRequests]: Handler<ReturnType<IpcRequests[Name]>> } = {
  getCurrentCampaign: defineHandler([], async ({ manager }) => {
    const payload = unwrapResult(await manager.getCurrentCampaign())
    return payload && { ...payload, folded: preferences.folded, rowValues: preferences.rowValues }
  }),
  setCollapsedIds: defineHandler([z.array(textSchema).max(LIMITS.stacks)], async (_, ids) => {
    await savePreferences({ folded: ids })
    return null
  }),
  executeCommand: defineHandler([idSchema, z.unknown()], ({ manager, client }, id, command) =>
    manager.executeCommand(client, id, command),
  ),
  undo: defineHandler([idSchema], ({ manager, client }, id) => manager.undo(client, id)),
  redo: defineHandler([idSchema], ({ manager, client }, id) => manager.redo(client, id)),
  getHistoryPage: defineHandler([idSchema, z.int().min(0).nullable()], ({ manager }, id, cursor) =>
    manager.getHistoryPage(id, cursor),
  ),
  getSaveStatus: defineHandler([], ({ manager }) => manager.saveStatus),
  retrySave: defineHandler([], async ({ manager }) => unwrapResult(await manager.retrySave())),

  listCampaigns: defineHandler([], ({ manager }) => manager.listCampaigns()),
  createCampaign: defineHandler([z.string(), z.string()], async ({ manager }, name, rulesId) => {
    const error = validateNewCampaign(name, rulesId)
    return error ? { error } : manager.createCampaign(createCampaign(name.trim(), rulesId))
  }),
  createSampleCampaign: defineHandler([z.enum(['keep', 'derelict', 'barrow'])], ({ manager }, sampleId) =>
    manager.createCampaign(createSampleCampaign(sampleId)),
  ),
  openCampaign: defineHandler([idSchema], ({ manager }, id) => manager.openCampaign(id)),
  renameCampaign: defineHandler([idSchema, z.string()], ({ manager, client }, id, name) =>
    manager.renameCampaign(client, id, name.trim()),
  ),
  duplicateCampaign: defineHandler([idSchema], ({ manager }, id) => manager.duplicateCampaign(id)),
  trashCampaign: defineHandler([idSchema], ({ manager }, id) => manager.trashCampaign(id)),
  restoreFromTrash: defineHandler([idSchema], ({ manager }, id) => manager.restoreFromTrash(id)),
  deleteCampaign: defineHandler([idSchema], ({ manager }, id) => manager.deleteCampaign(id)),
  openCampaignFile: defineHandler([], async ({ manager }) => {
    const path = await pickPath([{ ...CAMPAIGN_FILE_FILTER, extensions: ['haversack', 'json'] }])
    if (path) await manager.openCampaignFile(path)
    return null
  }),
  openDroppedFile: defineHandler([z.string().min(1)], async ({ manager }, path) => {
    await manager.openCampaignFile(path)
    return null
  }),
  importReopenedFile: defineHandler([], async ({ manager }) =>
    unwrapResult(await manager.importReopenedFile()),
  ),
  exportCampaign: defineHandler([idSchema], ({ manager }, id) => exportCampaignToFile(manager, id)),
  listBackups: defineHandler([idSchema], ({ manager }, id) => manager.listBackups(id)),
  restoreBackup: defineHandler([idSchema, z.string().regex(BACKUP_ID_PATTERN)], ({ manager }, id, backupId) =>
    manager.restoreBackup(id, backupId),
  ),
  getStorageAlert: defineHandler([], async ({ manager }) => unwrapResult(await manager.getStorageAlert())),
  dismissStorageAlert: defineHandler([], async ({ manager }) =>
    unwrapResult(await manager.dismissStorageAlert()),
  ),
  showDataDirectory: defineHandler([], () => {
    void shell.openPath(app.getPath('userData'))
    return null
  }),

  saveFile: defineHandler(
    [textSchema, fileFilterSchema, z.union([z.string(), z.instanceof(Uint8Array)])],
    (_, name, filter, content) =>
      captureResultAsync(() => saveThroughDialog(name, filter, async () => [content])),
  ),
  pickFile: defineHandler([z.array(fileFilterSchema).max(20)], (_, filters) =>
    captureResultAsync(() => pickFile(filters)),
  ),
  copyText: defineHandler([z.string()], async (_, text) => {
    await clipboard.writeText(text)
    return null
  }),
  printDocument: defineHandler([idSchema, printJobSchema], ({ manager }, id, job) =>
    captureResultAsync(async () => printWithDialog(await getPrintDocument(manager, id, job))),
  ),
  savePdf: defineHandler([idSchema, printJobSchema], ({ manager }, id, job) =>
    captureResultAsync(async () => savePdf(await getPrintDocument(manager, id, job))),
  ),
  setRowValues: defineHandler([z.enum(ROW_VALUES)], async (_, rowValues) => {
    await savePreferences({ rowValues })
    return null
  }),
  setTheme: defineHandler([z.enum(THEMES)], async (_, theme) => {
    nativeTheme.themeSource = theme
    await savePreferences({ theme })
    return null
  }),
  setMenu: defineHandler([z.array(menuEntrySchema).max(500)], (_, entries) => {
    setMenu(entries)
    removePlayerWindowMenu()
    return null
  }),
  getPlayerWindowStatus: defineHandler([], getPlayerWindowStatus),
  showPlayerWindow: defineHandler([], ({ manager }) => {
    const campaignId = manager.activeCampaignId
    showPlayerWindow(() => (manager.activeCampaignId === campaignId ? manager.activeState : undefined))
    return null
  }),
}
