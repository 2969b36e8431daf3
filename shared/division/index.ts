export { rollOff } from './contests'
export * from './divide'
export * from './request'
export * from './summary'
