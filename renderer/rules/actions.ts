import { FileUp, Scale } from '@lucide/vue'
import { useCampaignStore } from '../stores/campaign'
import { defineActions } from '../stores/action-registry'

const importRuleSetsModule = () => import('./rule-sets')

export const actions = defineActions([
  {
    id: 'rules.house',
    paletteOnly: true,
    on: 'campaign',
    menu: 'file',
    group: '6',
    label: 'Make a house rule…',
    icon: Scale,
    run: async () => (await importRuleSetsModule()).createHouseRule(),
  },
  {
    id: 'rules.import',
    paletteOnly: true,
    on: 'campaign',
    menu: 'file',
    group: '6',
    label: 'Import a house rule…',
    icon: FileUp,
    run: async () => (await importRuleSetsModule()).importRules(),
  },
  {
    id: 'rules.metric',
    paletteOnly: true,
    on: 'campaign',
    menu: 'view',
    group: '2',
    label: 'Weights in kilograms',
    when: () => useCampaignStore().rules.measure === 'lb',
    checked: () => useCampaignStore().settings.metric,
    run: () => {
      const campaign = useCampaignStore()
      return campaign.runCommand({
        type: 'editSettings',
        set: { metric: campaign.settings.metric ? null : true },
      })
    },
  },
])
