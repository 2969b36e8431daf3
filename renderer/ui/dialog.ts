import { inject, type InjectionKey } from 'vue'

export const CLOSE_DIALOG: InjectionKey<() => void> = Symbol('close dialog')

/** Returns a function that closes the enclosing dialog, even if it is not the topmost one. */
export const useCloseDialog = () => inject(CLOSE_DIALOG) as () => void
