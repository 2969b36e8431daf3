<script setup lang="ts">
import { getViewHolders, type PrintDocument, type HolderView, type PartyView } from '#shared'
import PrintItems from './PrintItems.vue'
import PrintMeter from './PrintMeter.vue'

defineProps<{ printDocument: PrintDocument; maxRows?: number }>()

const joinParts = (...parts: unknown[]) => parts.filter(Boolean).join(' · ')

const formatPartySummary = ({ gauge, pace, wealth }: PartyView) =>
  joinParts(
    gauge && `Together ${gauge.text}`,
    pace && `Speed ${pace.speed}${pace.slowest ? `, set by ${pace.slowest}` : ''}`,
    `Wealth ${wealth}`,
  )

const formatMemberSummary = ({ title, presence, rides, watching, secrets }: HolderView) =>
  joinParts(
    title,
    presence,
    rides && `riding ${rides}`,
    watching && 'watching',
    ...(secrets?.effectNames ?? []),
  )
</script>

<template>
  <article>
    <div class="masthead">
      <h3 class="serif headline">{{ printDocument.name }}</h3>
      <p class="faint">
        Day {{ printDocument.day }}<br />{{
          joinParts(printDocument.rules, printDocument.secrets && 'GM’s copy')
        }}
      </p>
    </div>
    <div v-for="party in printDocument.parties" :key="party.id" class="party">
      <div class="heading">
        <h4 class="serif">{{ party.name }}</h4>
        <p>{{ formatPartySummary(party) }}</p>
      </div>
      <table>
        <thead>
          <tr>
            <th>Carrier</th>
            <th colspan="2">Load ({{ printDocument.unit }})</th>
            <th>Tier</th>
            <th class="number">Speed</th>
          </tr>
        </thead>
        <tbody>
          <tr v-for="member in party.members" :key="member.id" class="member">
            <th scope="row">
              {{ member.name }}
              <p class="faint">{{ formatMemberSummary(member) }}</p>
            </th>
            <td class="number">
              <b>{{ member.gauge?.load }}</b> / {{ member.gauge?.capacity }}
            </td>
            <td class="bar"><PrintMeter v-if="member.gauge" :load-state="member.gauge" /></td>
            <td class="tier">
              <span :class="{ burdened: member.gauge?.severity }">{{ member.gauge?.tier }}</span>
              <p class="faint">{{ member.effects.join('. ') }}</p>
            </td>
            <td class="number">{{ member.speed }}</td>
          </tr>
        </tbody>
      </table>
    </div>
    <div class="lists">
      <div v-for="holder in getViewHolders(printDocument)" :key="holder.id" class="list">
        <PrintItems :holder :unit="printDocument.unit" :max-rows>
          <span class="serif owner">{{ holder.name }}{{ holder.secrets?.hidden ? ' (hidden)' : '' }}</span>
        </PrintItems>
        <p class="faint sum">
          {{
            joinParts(holder.coins && `Coins ${holder.coins}`, holder.weight, `worth ${holder.totalValue}`)
          }}
        </p>
      </div>
    </div>
  </article>
</template>

<style scoped>
.party {
  padding-top: 5mm;
}
.heading {
  display: flex;
  gap: 6mm;
  align-items: baseline;
  justify-content: space-between;
  padding-bottom: 1.5mm;
  break-after: avoid;
}
h4 {
  font-size: 14pt;
}
.print-document .member > * {
  padding-block: 1.5mm 1mm;
  vertical-align: top;
}
.print-document .member > .bar {
  width: 27%;
  padding: 2.6mm 3mm 0 4mm;
}
.tier {
  width: 25%;
}
.burdened {
  font-weight: 700;
  text-decoration: underline;
  text-underline-offset: 0.6mm;
}
.lists {
  padding-top: 7mm;
  font-size: 8.5pt;
  columns: 2;
  column-gap: 9mm;
}
.list {
  padding-bottom: 6mm;
}
/* Keeping a longer list whole would leave much of a page empty. */
.list:not(:has(tr:nth-child(12))) {
  break-inside: avoid;
}
.list :deep(td) {
  padding-block: 0.6mm;
}
.owner {
  font-size: 12pt;
  letter-spacing: 0;
  text-transform: none;
  white-space: normal;
}
.sum {
  padding-top: 1mm;
  break-before: avoid;
}
</style>
