<script setup lang="ts">
import { computed } from 'vue'
import type { PrintDocument, HolderView, ItemView } from '#shared'
import PrintItems from './PrintItems.vue'
import PrintMeter from './PrintMeter.vue'

const { holder } = defineProps<{ printDocument: PrintDocument; holder: HolderView; maxRows?: number }>()

/** The lines that fit on a Letter page below the load. Blank lines fill the remainder only. */
const LINES_PER_PAGE = 24
const countLines = (items: ItemView[]): number =>
  items.reduce(
    (lineCount, { notes = '', secrets, contents = [] }) =>
      lineCount + 1 + Math.ceil((notes + (secrets?.gmNotes ?? '')).length / 90) + countLines(contents),
    0,
  )
const lineCount = computed(() => countLines(holder.items))
const isLong = computed(() => lineCount.value > LINES_PER_PAGE)
// In two columns some names take a second line.
const blankLineCount = computed(() =>
  Math.max(0, (isLong.value ? LINES_PER_PAGE * 1.5 : LINES_PER_PAGE) - lineCount.value),
)
</script>

<template>
  <article>
    <div class="masthead">
      <div>
        <h3 class="serif headline">{{ holder.name }}</h3>
        <p>{{ holder.title }}</p>
      </div>
      <p class="faint">
        {{ printDocument.name }}, day {{ printDocument.day }}<br />{{ printDocument.rules
        }}{{ printDocument.secrets ? ' · GM’s copy' : '' }}
      </p>
    </div>
    <div v-if="holder.gauge" class="load">
      <div class="load-values">
        <p>
          <span class="serif large">{{ holder.gauge.load }}</span> of {{ holder.gauge.capacity }}
          {{ printDocument.unit }}
        </p>
        <p class="tier" :class="{ burdened: holder.gauge.severity > 0 }">{{ holder.gauge.tier }}</p>
      </div>
      <PrintMeter :load-state="holder.gauge" />
      <p v-if="holder.effects.length > 0" class="effects">{{ holder.effects.join('. ') }}.</p>
    </div>
    <dl>
      <div v-if="holder.speed">
        <dt class="faint">Speed</dt>
        <dd>{{ holder.speed }}{{ holder.rides ? `, riding ${holder.rides}` : '' }}</dd>
      </div>
      <div v-else>
        <dt class="faint">Weight</dt>
        <dd>{{ holder.weight }}</dd>
      </div>
      <div>
        <dt class="faint">Coins</dt>
        <dd>{{ holder.coins ?? 'None' }}</dd>
      </div>
      <div>
        <dt class="faint">Worth in all</dt>
        <dd>{{ holder.totalValue }}</dd>
      </div>
    </dl>
    <div :class="{ long: isLong }">
      <PrintItems :holder :unit="printDocument.unit" :max-rows :blank-line-count with-notes>{{
        holder.name
      }}</PrintItems>
    </div>
  </article>
</template>

<style scoped>
.load {
  --thickness: 4mm;
  padding-top: 4mm;
}
.load-values {
  display: flex;
  align-items: center;
  justify-content: space-between;
  padding-bottom: 2mm;
}
.effects {
  padding-top: 1mm;
}
.long {
  columns: 2;
  column-gap: 9mm;
}
.large {
  font-size: 20pt;
}
.tier {
  padding: 1mm 4mm;
  border: 1pt solid #000;
  border-radius: 4mm;
  font-weight: 650;
}
.burdened {
  background: #000;
  color: #fff;
}
dl {
  display: grid;
  grid-template-columns: repeat(3, 1fr);
  gap: 4mm;
  padding: 3mm 0 5mm;
}
dd {
  font-size: 11pt;
  font-weight: 600;
}
</style>
