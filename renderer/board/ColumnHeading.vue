<script setup lang="ts">
import { Archive, Caravan, Ellipsis, Eye, EyeOff, Gem, PawPrint, Sparkles, Star } from '@lucide/vue'
import { computed, useTemplateRef } from 'vue'
import { capitalizeFirst, formatSpeed, type Holder, isWatcher, formatList, type Encumbrance } from '#shared'
import RevealButton from '../players/RevealButton.vue'
import { useActionStore } from '../stores/action-registry'
import { useCampaignStore } from '../stores/campaign'
import { useDraggableColumn } from '../components/drag-and-drop'
import { formatHolderLinks, formatStashOwnership } from '../components/holder-text'
import AttunementCount from './AttunementCount.vue'

const { holder, encumbrance } = defineProps<{ holder: Holder; encumbrance?: Encumbrance }>()
const campaign = useCampaignStore()
const actions = useActionStore()
const isLoot = computed(() => holder.id === campaign.settings.loot)
useDraggableColumn(useTemplateRef('heading'), () => (isLoot.value ? undefined : holder.id))

const avatarIcon = computed(() => {
  if (isWatcher(campaign.state, holder)) return Eye
  return isLoot.value
    ? Gem
    : { character: undefined, beast: PawPrint, vehicle: Caravan, stash: Archive }[holder.kind]
})
const effectNames = computed(() =>
  campaign.state
    .getSorted('effects')
    .filter(({ target, off }) => target === holder.id && !off)
    .map(({ name }) => name),
)

const subtitle = computed(() => {
  const { state, rules } = campaign
  const parts = encumbrance
    ? [
        holder.presence,
        ...formatHolderLinks(state, holder),
        holder.title,
        rules.speed.unit === '%'
          ? holder.score === undefined
            ? holder.kind
            : `${rules.score?.label} ${holder.score}`
          : `${encumbrance.speed.lt(encumbrance.fullSpeed) ? 'base speed' : 'speed'} ${formatSpeed(encumbrance.fullSpeed, rules)}`,
      ]
    : [holder.title ?? (isLoot.value ? 'What nobody carries' : 'Stash'), formatStashOwnership(state, holder)]
  return capitalizeFirst(parts.filter(Boolean).join(' · '))
})
</script>

<template>
  <div ref="heading" class="heading" @dblclick="actions.runAction('holder.edit')">
    <span class="avatar" aria-hidden="true"
      ><component :is="avatarIcon" v-if="avatarIcon" /><template v-else>{{
        [...holder.name][0]
      }}</template></span
    >
    <div class="names">
      <div class="name">
        <h2 class="clipped" :title="holder.name">{{ holder.name }}</h2>
        <span
          v-if="encumbrance?.heroBonus"
          class="hero chip"
          :title="`Hero: capacity × ${encumbrance.heroBonus}`"
          >Hero</span
        >
        <span
          v-else-if="holder.hero && campaign.rules.hero"
          role="img"
          aria-label="Marked as a hero"
          title="Marked as a hero; another has the bonus"
          ><Star class="muted"
        /></span>
        <span
          v-if="effectNames.length > 0"
          role="img"
          class="enchanted"
          :aria-label="`Enchanted: ${formatList(effectNames)}`"
          :title="formatList(effectNames)"
          ><Sparkles
        /></span>
        <span
          v-if="holder.hidden"
          role="img"
          aria-label="Hidden from the players"
          title="Hidden from the players"
          ><EyeOff class="muted"
        /></span>
      </div>
      <div class="subtitle">
        <AttunementCount v-if="holder.kind === 'character'" :holder-id="holder.id" />
        <p class="clipped muted small" :title="subtitle">{{ subtitle }}</p>
      </div>
    </div>
    <RevealButton v-if="!encumbrance" :holder />
    <button
      class="icon-button"
      aria-haspopup="menu"
      :aria-label="`${holder.name}’s menu`"
      @click="actions.showMenu(holder.name, 'holder', $event)"
      @dblclick.stop
    >
      <Ellipsis />
    </button>
  </div>
</template>

<style scoped>
.heading {
  display: flex;
  gap: 8px;
  align-items: center;
  padding: 11px 6px 6px 12px;
}
.avatar {
  display: grid;
  flex: none;
  place-items: center;
  width: 32px;
  height: 32px;
  border-radius: 50%;
  background: var(--gold-wash);
  color: var(--gold);
  font: 600 15px var(--serif);
}
.names {
  flex: 1;
  min-width: 0;
}
.name,
.subtitle {
  display: flex;
  gap: 5px;
  align-items: center;
}
.name [role='img'] {
  display: flex;
}
.name .lucide {
  width: 13px;
  height: 13px;
}
h2 {
  font-size: 16px;
}
.hero {
  background: var(--gold-wash);
  color: var(--gold);
  font-weight: 600;
}
.enchanted {
  color: var(--gold);
}
.compact .avatar {
  display: none;
}
.compact .heading {
  padding-block: 7px 2px;
}
@media (max-height: 520px) {
  .heading {
    padding-block: 4px 0;
  }
  .avatar,
  .subtitle {
    display: none;
  }
}
</style>
