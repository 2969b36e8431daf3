import { defineStore } from 'pinia'
import { shallowRef } from 'vue'

export interface ToastButton {
  label: string
  run(): unknown
}

interface Toast {
  text: string
  isWarning: boolean
  buttons: ToastButton[]
}

/** The visible toast. A new toast replaces it. */
export const useToastStore = defineStore('toast', () => {
  const current = shallowRef<Toast>()
  const showInfo = (text: string, ...buttons: ToastButton[]) =>
    void (current.value = { text, isWarning: false, buttons })
  const showWarning = (text: string, ...buttons: ToastButton[]) =>
    void (current.value = { text, isWarning: true, buttons })
  const dismiss = () => void (current.value = undefined)
  return { current, showInfo, showWarning, dismiss }
})
