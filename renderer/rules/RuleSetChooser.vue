<script setup lang="ts">
import { FileDown, FileUp, Pencil, Plus, Trash2 } from '@lucide/vue'
import { computed } from 'vue'
import { isHouseRule, getAvailableRuleSets } from '#shared'
import { useCampaignStore } from '../stores/campaign'
import { editHouseRule, exportRules, importRules, createHouseRule, removeHouseRule } from './rule-sets'

const campaign = useCampaignStore()
const ruleSets = computed(() => getAvailableRuleSets(campaign.state))
const activeRulesId = computed({
  get: () => campaign.rules.id,
  set: (rulesId) => void campaign.runCommand({ type: 'switchRules', rulesId }),
})
</script>

<template>
  <section class="stack">
    <h3>Play by</h3>
    <fieldset aria-label="Rules in use">
      <div v-for="rules in ruleSets" :key="rules.id" class="choice">
        <label>
          <input v-model="activeRulesId" type="radio" name="rules" :value="rules.id" />
          <span class="clipped">{{ rules.name }}</span>
        </label>
        <template v-if="isHouseRule(campaign.state, rules)">
          <button
            class="icon-button muted"
            title="Edit"
            :aria-label="`Edit ${rules.name}`"
            @click="editHouseRule(rules)"
          >
            <Pencil />
          </button>
          <button
            class="icon-button muted"
            title="Export"
            :aria-label="`Export ${rules.name}`"
            @click="exportRules(rules)"
          >
            <FileDown />
          </button>
          <button
            class="icon-button muted"
            title="Remove"
            :aria-label="`Remove ${rules.name}`"
            @click="removeHouseRule(rules)"
          >
            <Trash2 />
          </button>
        </template>
      </div>
    </fieldset>
    <div class="buttons">
      <button class="button primary" @click="createHouseRule"><Plus />Make a house rule</button>
      <button class="button" @click="importRules"><FileUp />Import…</button>
    </div>
    <p class="muted small">
      A house rule begins as a copy of the rules in use. Switching changes no item, and can be undone.
    </p>
  </section>
</template>

<style scoped>
.choice {
  display: flex;
  align-items: center;
  height: 34px;
  padding-right: 3px;
  border-radius: 6px;
}
.choice:has(:checked) {
  background: var(--gold-wash);
  font-weight: 600;
}
label {
  display: flex;
  flex: 1;
  gap: 8px;
  align-items: center;
  min-width: 0;
  height: 100%;
  padding: 0 8px;
  cursor: pointer;
}
input {
  flex: none;
  margin: 0;
}
.buttons {
  display: flex;
  flex-wrap: wrap;
  gap: 8px;
}
.primary {
  flex: 1;
}
</style>
