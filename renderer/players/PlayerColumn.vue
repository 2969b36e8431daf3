<script setup lang="ts">
import { Coins } from '@lucide/vue'
import { useIntervalFn } from '@vueuse/core'
import { computed, useTemplateRef } from 'vue'
import { formatCount, formatNumber, type ScreenHolder, type ScreenRow } from '#shared'
import { getItemIcon, SEVERITY_ICONS } from '../ui/icons'

const AUTO_SCROLL_INTERVAL_MS = 8000

const { holder, party } = defineProps<{ holder: ScreenHolder; party?: string }>()
const list = useTemplateRef('list')
const formatPercent = (ratio: number) => `${ratio * 100}%`

const formatRowDetails = ({ quantity, charges, light, coins, setDown }: ScreenRow) =>
  [
    quantity > 1 && `×${formatNumber(quantity)}`,
    charges && `(${charges.replaceAll(' ', '')})`,
    light && `(${light})`,
    coins && `with ${coins}`,
    setDown && 'set down',
  ]
    .filter(Boolean)
    .join(' ')

const subtitle = computed(() => {
  const { presence, watching, rides, title } = holder
  const statuses = [presence, watching && 'watching our stuff', rides && `riding ${rides}`].filter(Boolean)
  return [party, ...(statuses.length > 0 ? statuses : [title])].filter(Boolean).join(' · ')
})

// A TV has no scroll input, so a long list scrolls by one page per interval, unless hovered or focused.
useIntervalFn(() => {
  const element = list.value
  if (!element || element.matches(':hover, :focus-visible')) return
  const { scrollTop, clientHeight, scrollHeight } = element
  element.scrollTop = scrollTop + clientHeight >= scrollHeight - 1 ? 0 : scrollTop + clientHeight * 0.85
}, AUTO_SCROLL_INTERVAL_MS)
</script>

<template>
  <section :aria-label="holder.name" :class="holder.kind" :data-severity="holder.gauge?.severity">
    <div class="header">
      <h2 class="clipped">{{ holder.name }}</h2>
      <p v-if="subtitle" class="subtitle muted clipped">{{ subtitle }}</p>
      <template v-if="holder.gauge">
        <p class="load tabular">
          <b>{{ holder.gauge.load }}</b> <span class="muted">/ {{ holder.gauge.capacity }}</span>
        </p>
        <div
          role="meter"
          :aria-label="`${holder.name}’s load`"
          aria-valuemin="0"
          aria-valuemax="1"
          :aria-valuenow="holder.gauge.loadRatio"
          :aria-valuetext="holder.gauge.text"
        >
          <template v-if="holder.gauge.slots">
            <b
              v-for="slot in Math.max(holder.gauge.slots.used, holder.gauge.slots.total)"
              :key="slot"
              :class="{ used: slot <= holder.gauge.slots.used, extra: slot > holder.gauge.slots.total }"
            />
          </template>
          <template v-else>
            <i class="real-load" :style="{ width: formatPercent(holder.gauge.realLoadRatio) }" />
            <i :style="{ width: formatPercent(holder.gauge.loadRatio) }" />
            <span
              v-for="(tick, index) in holder.gauge.thresholdRatios"
              :key="index"
              :style="{ left: formatPercent(tick) }"
            />
          </template>
        </div>
        <p class="tier" aria-live="polite">
          <component :is="SEVERITY_ICONS[holder.gauge.severity]" />{{ holder.gauge.tier }}
        </p>
        <p class="effects muted">{{ holder.effects.join('. ') || `Speed ${holder.speed}` }}</p>
      </template>
      <p v-else class="effects muted tabular">
        <b>{{ holder.weight }}</b> · worth {{ holder.totalValue }}
      </p>
    </div>
    <div class="inventory">
      <div ref="list" class="scroll-area" role="group" tabindex="0" :aria-label="`${holder.name}’s things`">
        <ul>
          <li
            v-for="row in holder.rows"
            :key="row.id"
            :class="{ muted: row.setDown }"
            :style="{ paddingLeft: `${Math.min(row.depth, 3) * 0.8}em` }"
          >
            <component :is="getItemIcon(row)" class="muted" />
            <span class="name" :class="row.category">
              <span class="name-text">{{ row.name }}</span>
              <span class="details">{{ formatRowDetails(row) }}</span>
            </span>
            <span class="muted tabular">{{ row.weight }}</span>
          </li>
          <li v-if="holder.omittedCount > 0" class="muted">
            and {{ formatCount(holder.omittedCount, 'more stack') }}
          </li>
          <li v-if="holder.rows.length === 0" class="muted">Nothing</li>
        </ul>
      </div>
      <p v-if="holder.coins" class="coins"><Coins class="muted" />{{ holder.coins }}</p>
    </div>
  </section>
</template>

<style scoped>
section {
  display: flex;
  flex: 1 0 0;
  flex-direction: column;
  border: 1px solid var(--line);
  border-radius: 0.6em;
  background: var(--card);
}
.stash {
  border-style: dashed;
  background: var(--well);
}
.header {
  padding: 0.35em 0.7em 0.3em;
  border-bottom: 1px solid var(--line);
}
h2 {
  font-size: 1.25em;
}
.subtitle {
  font-size: 0.8em;
}
.subtitle::first-letter {
  text-transform: uppercase;
}
.load {
  white-space: normal;
}
.load b {
  font-size: 1.25em;
  line-height: 1.2;
}
[role='meter'] {
  position: relative;
  height: 0.65em;
  margin: 0.2em 0 0.4em;
  overflow: hidden;
  border-radius: 0.4em;
  background: var(--chip);
}
[role='meter']:has(b) {
  display: flex;
  gap: 0.12em;
  border-radius: 0;
  background: none;
}
[role='meter'] b {
  flex: 1;
  border-radius: 0.15em;
  background: var(--chip);
}
[role='meter'] .used {
  background: var(--bar);
}
[role='meter'] .extra {
  background: repeating-linear-gradient(125deg, var(--bar) 0 3px, transparent 3px 6px);
}
[role='meter'] > :is(i, span) {
  position: absolute;
  inset: 0 auto 0 0;
}
i {
  background: var(--bar);
  transition: width 0.4s;
}
.real-load {
  opacity: 0.3;
}
[role='meter'] span {
  width: 2px;
  background: var(--text);
  opacity: 0.45;
}
.tier {
  color: var(--tier);
  font-weight: 600;
}
.effects {
  font-size: 0.8em;
  line-height: 1.25;
  text-wrap: balance;
}
.tier,
li,
.coins {
  display: flex;
  gap: 0.4em;
}
.lucide {
  width: 1em;
  height: 1.4em;
}
.inventory {
  display: flex;
  flex: 1;
  flex-direction: column;
}
.scroll-area {
  flex: 1;
  min-height: 2.3em;
  contain: size;
  padding: 0.35em 0.7em;
  overflow: hidden auto;
  outline-offset: -2px;
}
@media (prefers-reduced-motion: no-preference) {
  .scroll-area {
    scroll-behavior: smooth;
  }
}
ul {
  margin: 0;
  padding: 0;
  columns: 12em;
  column-gap: 2em;
}
li {
  padding-block: 0.1em;
  break-inside: avoid;
}
.name-text {
  display: -webkit-box;
  overflow: hidden;
  -webkit-box-orient: vertical;
  -webkit-line-clamp: 2;
}
.name {
  display: flex;
  flex: 1;
  flex-wrap: wrap;
  gap: 0 0.3em;
  align-items: baseline;
  min-width: 0;
  overflow-wrap: anywhere;
}
.container {
  font-weight: 600;
}
.details {
  color: var(--muted);
  font-size: 0.85em;
  font-weight: 400;
}
.coins {
  padding: 0.4em 0.7em;
  border-top: 1px solid var(--line);
}
</style>
