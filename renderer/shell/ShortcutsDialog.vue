<script setup lang="ts">
import { type ActionScope, useActionStore } from '../stores/action-registry'
import BaseDialog from '../ui/BaseDialog.vue'
import { formatAccelerator } from '../ui/keys'

const actions = useActionStore()
const getShortcutRows = (...scopes: ActionScope[]) =>
  actions.registeredActions.flatMap(({ on, label, keys }) =>
    keys && scopes.includes(on) ? [[label, formatAccelerator(keys)]] : [],
  )

const boardRows = [
  ['Between items and columns', '↑ ↓ ← →'],
  ['Select a range', formatAccelerator('Shift+Up') + ' ↓'],
  ['Add to the selection', `${formatAccelerator('CmdOrCtrl+Up')} ↓, Space`],
  ['Select the whole column', formatAccelerator('CmdOrCtrl+A')],
  ['Open or close a container', 'Space'],
  ['Reorder', formatAccelerator('Alt+Up') + ' ↓'],
  ['The item’s menu', formatAccelerator('Shift+F10')],
  ['Drop part of a stack', 'Shift while dropping'],
  ['Cancel a drag', 'Esc'],
]
const sections = [
  { heading: 'On the board', rows: boardRows },
  { heading: 'Items', rows: getShortcutRows('items') },
  { heading: 'Columns and the party', rows: getShortcutRows('holder', 'party') },
  { heading: 'Everywhere', rows: getShortcutRows('campaign', 'app') },
]
</script>

<template>
  <BaseDialog title="Keyboard shortcuts" :width="760">
    <div class="sections" tabindex="0" role="group" aria-label="Shortcuts">
      <div v-for="{ heading, rows } in sections" :key="heading">
        <h3>{{ heading }}</h3>
        <dl>
          <div v-for="[label, keys] in rows" :key="label">
            <dt>{{ label?.replace('…', '') }}</dt>
            <dd>
              <kbd>{{ keys }}</kbd>
            </dd>
          </div>
        </dl>
      </div>
    </div>
  </BaseDialog>
</template>

<style scoped>
.sections {
  columns: 2 260px;
  column-gap: 36px;
  margin-inline: -8px;
  padding: 4px 8px;
}
.sections > div {
  break-inside: avoid;
}
h3 {
  font-size: 14px;
}
dl {
  margin: 4px 0 16px;
}
dl div {
  display: flex;
  gap: 12px;
  justify-content: space-between;
  padding: 2px 0;
}
dd {
  margin: 0;
}
</style>
