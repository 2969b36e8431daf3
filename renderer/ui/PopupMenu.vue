<script setup lang="ts">
import { DropdownMenuContent, DropdownMenuRoot } from 'reka-ui'
import type { MenuItem } from './menu'
import MenuItems from './MenuItems.vue'

const props = defineProps<{ label: string; items: MenuItem[]; anchorRect: DOMRect }>()
const emit = defineEmits<{ close: [] }>()
const previouslyFocused = document.activeElement as HTMLElement | null

/** Restores focus before running `selectedItem`, so that a dialog it opens records the correct element to refocus. */
function close(selectedItem?: MenuItem) {
  previouslyFocused?.focus({ preventScroll: true })
  emit('close')
  selectedItem?.run?.()
}
</script>

<template>
  <div role="region" aria-label="Menu">
    <DropdownMenuRoot open :modal="false" @update:open="emit('close')">
      <DropdownMenuContent
        class="menu floating"
        align="start"
        :aria-label="label"
        :aria-labelledby="undefined"
        :reference="{ getBoundingClientRect: () => props.anchorRect }"
        :side-offset="4"
        :collision-padding="8"
        prioritize-position
        loop
        @escape-key-down="close()"
        @close-auto-focus.prevent
        @contextmenu.prevent
      >
        <MenuItems :items @select="close" />
      </DropdownMenuContent>
    </DropdownMenuRoot>
  </div>
</template>

<style>
.menu {
  z-index: 30;
  min-width: 200px;
  max-width: 340px;
  max-height: calc(100vh - 16px);
  padding: 4px;
  overflow: auto;
  outline: none;
  user-select: none;
}
.menu-item {
  display: flex;
  gap: 9px;
  align-items: center;
  height: 28px;
  padding: 0 8px;
  border-radius: 6px;
  outline: none;
  cursor: pointer;
}
.menu-item:is([data-highlighted], [data-state='open']) {
  background: var(--gold-wash);
}
.menu-item .clipped {
  flex: 1;
  margin-right: 12px;
}
.menu-item:has(.hint) {
  flex-wrap: wrap;
  row-gap: 0;
  height: auto;
  padding-block: 4px;
}
.menu-item .hint {
  flex-basis: 100%;
  width: 0;
  padding-left: 25px;
}
.menu-item .lucide {
  color: var(--muted);
}
.menu-separator {
  height: 1px;
  margin: 4px;
  background: var(--line);
}
</style>
