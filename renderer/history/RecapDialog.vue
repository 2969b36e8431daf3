<script setup lang="ts">
import { Copy } from '@lucide/vue'
import { computed, ref } from 'vue'
import { getGameNights, formatRecapMarkdown, buildRecap } from '#shared'
import { invoke } from '../api'
import { useCampaignStore } from '../stores/campaign'
import { useHistoryStore } from '../stores/history'
import { useToastStore } from '../stores/toast'
import BaseDialog from '../ui/BaseDialog.vue'
import CheckField from '../ui/CheckField.vue'
import { useCloseDialog } from '../ui/dialog'
import { formatShortDate } from '../ui/dates'

/** `startSeq` is the `seq` of the entry that starts the game night. It defaults to the latest game night. */
const { startSeq } = defineProps<{ startSeq?: number }>()
const campaign = useCampaignStore()
const history = useHistoryStore()
const close = useCloseDialog()
const includeSecrets = ref(false)
void history.loadHistory()

const resolvedStartSeq = computed(() => startSeq ?? getGameNights(history.entries)[0]?.seq)
const recap = computed(() =>
  resolvedStartSeq.value === undefined
    ? undefined
    : buildRecap(campaign.state, history.entries, resolvedStartSeq.value, { secrets: includeSecrets.value }),
)
const sections = computed(() => (recap.value ? [...recap.value.summary, ...recap.value.sections] : []))
const title = computed(() => (recap.value ? `Game night of ${formatShortDate(recap.value.at)}` : 'Recap'))

async function copyRecap() {
  if (!recap.value) return
  await invoke('copyText', formatRecapMarkdown(`${campaign.settings.name}: ${title.value}`, recap.value))
  close()
  useToastStore().showInfo(includeSecrets.value ? 'Copied the recap, with its secrets' : 'Copied the recap')
}
</script>

<template>
  <BaseDialog :title :width="520" @submit="copyRecap">
    <div v-if="recap" class="recap stack" tabindex="0" role="document" aria-label="Recap">
      <p class="muted">{{ recap.days }}</p>
      <div v-for="{ heading, lines } in sections" :key="heading">
        <h3>{{ heading }}</h3>
        <ul>
          <li v-for="(line, index) in lines" :key="index">{{ line }}</li>
        </ul>
      </div>
      <p v-if="sections.length === 0">Nothing was gained, spent or used.</p>
    </div>
    <p v-else-if="history.errorMessage" class="error-text" role="alert">{{ history.errorMessage }}</p>
    <p v-else-if="history.state === 'read'">
      A recap runs from the start of a game night, and none has been marked yet.
    </p>
    <p v-else class="muted">Reading the history…</p>
    <template #footer>
      <template v-if="recap">
        <CheckField v-model="includeSecrets" class="secrets" label="Include secrets and my notes" />
        <button class="button primary" autofocus><Copy />Copy as Markdown</button>
      </template>
      <button
        v-else
        type="button"
        class="button primary"
        @click="campaign.runCommand({ type: 'startGameNight' }).then(close)"
      >
        Start a game night
      </button>
    </template>
  </BaseDialog>
</template>

<style scoped>
.recap {
  border-radius: 4px;
}
h3 {
  font-size: 14px;
}
ul {
  margin: 4px 0 0;
  padding-left: 20px;
}
.secrets {
  margin-right: auto;
}
</style>
