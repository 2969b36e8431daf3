<script setup lang="ts">
import type { PrintDocument } from '#shared'
import HandOut from './HandOut.vue'
import PartySheet from './PartySheet.vue'

/** `maxRows` truncates each item list, for the preview. */
defineProps<{ printDocument: PrintDocument; maxRows?: number }>()
</script>

<template>
  <div class="print-document">
    <template v-if="printDocument.handouts">
      <HandOut
        v-for="holder in printDocument.handouts"
        :key="holder.id"
        class="page"
        :print-document
        :holder
        :max-rows
      />
    </template>
    <PartySheet v-else class="page" :print-document :max-rows />
  </div>
</template>

<!-- Black on white in every theme; no information is conveyed by colour alone. -->
<style>
.print-document {
  color: #000;
  font:
    9.5pt/1.35 'Inter Variable',
    sans-serif;
  overflow-wrap: anywhere;

  * {
    box-sizing: border-box;
    margin: 0;
  }
  .page + .page {
    break-before: page;
  }
  .masthead {
    display: flex;
    gap: 8mm;
    align-items: end;
    justify-content: space-between;
    padding-bottom: 2mm;
    border-bottom: 1.5pt solid;
  }
  .masthead > :last-child {
    flex: none;
    max-width: 35%;
    text-align: end;
  }
  .serif {
    font-family: 'Fraunces Variable', Georgia, serif;
    font-weight: 600;
    line-height: 1.15;
  }
  .headline {
    /* An accent above the first line would print on the page before. */
    padding-top: 1.5mm;
    font-size: 24pt;
  }
  .faint {
    color: #444;
    font-size: 8pt;
    font-weight: 400;
  }
  table {
    width: 100%;
    border-collapse: collapse;
  }
  tr {
    break-inside: avoid;
  }
  th,
  td {
    padding: 1mm 0 1mm 4mm;
    border-bottom: 0.5pt solid #bbb;
    text-align: start;
    vertical-align: baseline;
  }
  :is(th, td):first-child {
    padding-left: 0;
  }
  thead th {
    border-bottom: 0.75pt solid #000;
    font-size: 7pt;
    font-weight: 600;
    letter-spacing: 0.05em;
    text-transform: uppercase;
  }
  .number {
    width: 1%;
    font-variant-numeric: tabular-nums;
    text-align: end;
    white-space: nowrap;
  }
}
</style>
