<script setup lang="ts">
import { Check, ChevronRight } from '@lucide/vue'
import {
  DropdownMenuCheckboxItem,
  DropdownMenuItem,
  DropdownMenuSeparator,
  DropdownMenuSub,
  DropdownMenuSubContent,
  DropdownMenuSubTrigger,
} from 'reka-ui'
import type { MenuItem } from './menu'
import { formatAccelerator } from './keys'

defineProps<{ items: MenuItem[] }>()
const emit = defineEmits<{ select: [item: MenuItem] }>()
</script>

<template>
  <template v-for="(item, index) in items" :key="index">
    <DropdownMenuSeparator
      v-if="index > 0 && item.group !== items[index - 1]?.group"
      class="menu-separator"
    />
    <DropdownMenuSub v-if="item.items">
      <DropdownMenuSubTrigger class="menu-item">
        <span class="lucide" />
        <span class="clipped">{{ item.label }}</span>
        <ChevronRight />
      </DropdownMenuSubTrigger>
      <DropdownMenuSubContent class="menu floating" :collision-padding="8" :align-offset="-5">
        <MenuItems :items="item.items" @select="emit('select', $event)" />
      </DropdownMenuSubContent>
    </DropdownMenuSub>
    <component
      :is="item.checked === undefined ? DropdownMenuItem : DropdownMenuCheckboxItem"
      v-else
      class="menu-item"
      :aria-description="item.hint"
      :model-value="item.checked"
      @select="emit('select', item)"
    >
      <component :is="item.checked ? Check : (item.icon ?? 'span')" class="lucide" />
      <span class="clipped">{{ item.label }}</span>
      <kbd v-if="item.keys" aria-hidden="true">{{ formatAccelerator(item.keys) }}</kbd>
      <span v-if="item.hint" class="hint muted small" aria-hidden="true">{{ item.hint }}</span>
    </component>
  </template>
</template>
