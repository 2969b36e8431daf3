<script setup lang="ts">
import { X } from '@lucide/vue'
import { FocusScope } from 'reka-ui'
import { onMounted, onUnmounted, useId, useTemplateRef } from 'vue'
import { useCloseDialog } from './dialog'

// Modality uses a backdrop and a focus trap: `showModal` restyles the whole page, costing half a frame to open or close.
const { title, width = 440 } = defineProps<{ title: string; width?: number }>()
const emit = defineEmits<{ submit: [] }>()
const close = useCloseDialog()
const dialog = useTemplateRef('dialog')
const headingId = useId()

let previouslyFocused: Element | null = null
onMounted(() => (previouslyFocused = document.activeElement))
// Restore focus synchronously. FocusScope uses a timer, which would miss an already queued key event.
onUnmounted(() => {
  if (document.activeElement === document.body && previouslyFocused instanceof HTMLElement)
    previouslyFocused.focus({ preventScroll: true })
})

const INITIAL_FOCUS_SELECTORS = [
  '[autofocus]',
  '.body :is(input, select, textarea)',
  'footer .primary',
  'button, [tabindex="0"]',
]

function focusInitialElement() {
  const element = INITIAL_FOCUS_SELECTORS.map((selector) =>
    dialog.value?.querySelector<HTMLElement>(selector),
  ).find(Boolean)
  element?.focus()
  if (element instanceof HTMLInputElement) element.select()
}

/** Submits the form on Enter in a `<select>`, as in other fields. Space still opens its list. */
function onEnter(event: KeyboardEvent) {
  if (!(event.target instanceof HTMLSelectElement)) return
  event.preventDefault()
  event.target.form?.requestSubmit()
}
</script>

<template>
  <FocusScope
    class="backdrop"
    trapped
    loop
    @mousedown.self.prevent
    @mount-auto-focus.prevent="focusInitialElement"
    @unmount-auto-focus.prevent
  >
    <dialog
      ref="dialog"
      open
      aria-modal="true"
      closedby="closerequest"
      class="floating"
      :aria-labelledby="headingId"
      :style="{ width: `${width}px` }"
      @cancel.self="close"
      @close="close"
    >
      <form novalidate autocomplete="off" @submit.prevent="emit('submit')" @keydown.enter.exact="onEnter">
        <h2 :id="headingId">{{ title }}</h2>
        <div class="body stack"><slot /></div>
        <footer v-if="$slots.footer" role="none"><slot name="footer" /></footer>
        <button type="button" class="close icon-button muted" aria-label="Close" @click="close"><X /></button>
      </form>
    </dialog>
  </FocusScope>
</template>

<style scoped>
/* Anchored to the top, so that it does not move when its height changes. */
dialog {
  margin-top: var(--top);
  max-width: calc(100vw - 24px);
  max-height: none;
  padding: 0;
  overflow: visible;
  border-radius: 14px;
  background: var(--card);
  color: inherit;
}
/* Low opacity keeps the meters' preview readable. */
.backdrop {
  --top: clamp(12px, (100vh - 560px) / 2, 120px);
  position: fixed;
  z-index: 40;
  inset: 0;
  outline: none;
  background: light-dark(#2a23142e, #00000059);
}
form {
  display: flex;
  flex-direction: column;
  max-height: calc(100vh - var(--top) - 12px);
}
h2 {
  flex: none;
  padding: 16px 52px 10px 20px;
  font-size: 18px;
  overflow-wrap: anywhere;
}
.body {
  padding: 4px 20px 18px;
  overflow: auto;
  overflow-wrap: anywhere;
}
/* Read-only regions are focusable only for keyboard scrolling, so their focus ring is thinner. */
.body :deep([tabindex='0']:is([role='group'], [role='document'], table, ul, ol):focus-visible) {
  border-radius: 8px;
  outline-width: 1px;
  outline-offset: 2px;
  scroll-margin: 4px;
}
footer {
  display: flex;
  flex-wrap: wrap;
  gap: 8px;
  align-items: center;
  justify-content: end;
  padding: 12px 20px;
  border-top: 1px solid var(--line);
}
.close {
  position: absolute;
  top: 13px;
  right: 12px;
}
</style>
