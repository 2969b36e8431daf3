export type { ItemView } from './item-view'
export * from './screen'
export * from './view'
