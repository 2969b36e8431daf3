<script setup lang="ts">
import { CircleAlert, X } from '@lucide/vue'
import { useTimeoutFn } from '@vueuse/core'
import { watch } from 'vue'
import { type ChangeEvent, formatChange, isChangeTruncated } from '#shared'
import { useActionStore } from '../stores/action-registry'
import { useCampaignStore } from '../stores/campaign'
import { type ToastButton, useToastStore } from '../stores/toast'

const campaign = useCampaignStore()
const toast = useToastStore()
const dismissTimer = useTimeoutFn(
  toast.dismiss,
  () => ((toast.current?.buttons.length ?? 0) > 1 ? 20_000 : 7000),
  {
    immediate: false,
  },
)

const SHOW_ALL_BUTTON: ToastButton = {
  label: 'Show all',
  run: () => useActionStore().runAction('history.lastChange'),
}

/** Offers to set `hero` on each character who lost the hero bonus in `change` and was not marked as a hero. */
function createHeroButtons({ change }: ChangeEvent): ToastButton[] {
  const holderIds = change.events.flatMap((event) => {
    if (event.type !== 'holder' || event.what !== 'heroLost') return []
    const wasMarked = change.edits.some(
      (edit) => edit.table === 'holders' && edit.id === event.holder.id && edit.before?.hero,
    )
    return wasMarked || campaign.state.get('holders', event.holder.id)?.hero ? [] : event.holder.id
  })
  const commands = holderIds.map(
    (holderId) => ({ type: 'editHolder', holderId, set: { hero: true } }) as const,
  )
  return commands.length > 0
    ? [{ label: 'Keep hero bonus', run: () => campaign.runCommand({ type: 'batch', commands }) }]
    : []
}

watch(
  () => campaign.lastChange,
  (lastChange) => {
    if (!lastChange) return toast.dismiss()
    const text = formatChange(lastChange.change.events)
    const detailButtons = isChangeTruncated(lastChange.change.events) ? [SHOW_ALL_BUTTON] : []
    if (lastChange.kind === 'undo')
      toast.showInfo(`Undone: ${text}`, ...detailButtons, {
        label: 'Redo',
        run: () => campaign.stepHistory('redo'),
      })
    else
      toast.showInfo(text, ...createHeroButtons(lastChange), ...detailButtons, {
        label: 'Undo',
        run: () => campaign.stepHistory('undo'),
      })
  },
)
watch(() => toast.current, dismissTimer.start)
</script>

<template>
  <aside aria-label="Last action" aria-live="polite">
    <div
      v-if="toast.current"
      class="toast"
      :class="{ warning: toast.current.isWarning }"
      @pointerenter="dismissTimer.stop"
      @pointerleave="dismissTimer.start()"
    >
      <CircleAlert v-if="toast.current.isWarning" class="error-text" />
      <p :role="toast.current.isWarning ? 'alert' : undefined" :title="toast.current.text">
        {{ toast.current.text }}
      </p>
      <button v-for="{ label, run } in toast.current.buttons" :key="label" class="toast-button" @click="run">
        {{ label }}
      </button>
      <button class="icon-button muted" aria-label="Dismiss" @click="toast.dismiss"><X /></button>
    </div>
  </aside>
</template>

<style scoped>
/* In the shell's status bar, clear of the switch on its right. */
aside {
  position: fixed;
  inset: auto 180px 2px 14px;
  z-index: 20;
  display: flex;
  pointer-events: none;
}
.toast {
  display: flex;
  gap: 10px;
  align-items: center;
  min-width: 0;
  min-height: 26px;
  padding-left: 10px;
  border-radius: 7px;
  background: var(--gold-wash);
  pointer-events: auto;
}
p {
  min-width: 0;
  overflow: hidden;
  text-overflow: ellipsis;
  white-space: nowrap;
}
/* The cause of a failure is always shown whole. */
.warning p {
  max-height: 5.6em;
  overflow-wrap: anywhere;
  white-space: normal;
}
.icon-button {
  width: 26px;
  height: 26px;
}
.toast-button {
  flex: none;
  padding: 4px;
  border-radius: 4px;
  color: var(--gold);
  font-weight: 600;
}
</style>
