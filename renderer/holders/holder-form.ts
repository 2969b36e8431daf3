import { reactive } from 'vue'
import {
  type Holder,
  LIMITS,
  type Need,
  NEEDS,
  getDailyNeeds,
  type HolderProfile,
  requireScoreOrCapacity,
  type RuleSystem,
} from '#shared'
import { createNumberField, priceField, weightField } from '../components/field-codecs'
import { parseNameField } from '../ui/form'

const scoreField = createNumberField({ min: -LIMITS.amount })
const shareField = createNumberField()
const speedField = createNumberField({ max: LIMITS.speed })

/** Holds the form state for a holder's profile, and parses it back into a profile. */
export function useHolderForm(kind: Holder['kind'], rules: RuleSystem, initial: Partial<HolderProfile>) {
  const toFormFields = (profile: Partial<HolderProfile>) => ({
    name: profile.name ?? '',
    title: profile.title ?? '',
    score: scoreField.format(profile.score),
    capacity: weightField.format(profile.capacity),
    size: profile.size ?? rules.sizes.find(({ usual }) => usual)?.id,
    speed: speedField.format(profile.speed),
    bodyWeight: weightField.format(profile.bodyWeight),
    powerfulBuild: Boolean(profile.powerfulBuild),
    quadruped: Boolean(profile.quadruped),
    hero: Boolean(profile.hero),
    share: shareField.format(profile.share),
    wage: priceField.format(profile.wage),
    hireling: Boolean(profile.hireling),
    hidden: Boolean(profile.hidden),
    needs: Object.fromEntries(
      NEEDS.map((need) => [need, getDailyNeeds({ kind, needs: profile.needs }).includes(need)]),
    ) as Record<Need, boolean>,
  })
  const form = reactive(toFormFields(initial))

  function parseProfile(): HolderProfile {
    const commonFields = { name: parseNameField(form.name), title: form.title.trim() || undefined }
    if (kind === 'stash') return { ...commonFields, hidden: form.hidden || undefined }

    const score = scoreField.parse('score', form.score)
    const capacity = weightField.parse('capacity', form.capacity)
    requireScoreOrCapacity({ kind, score, capacity }, rules)
    const needs = NEEDS.filter((need) => form.needs[need])
    return {
      ...commonFields,
      score,
      capacity,
      size: form.size,
      speed: speedField.parse('speed', form.speed),
      bodyWeight: weightField.parse('bodyWeight', form.bodyWeight),
      powerfulBuild: form.powerfulBuild || undefined,
      quadruped: form.quadruped || undefined,
      hero: form.hero || undefined,
      share: shareField.parse('share', form.share),
      wage: priceField.parse('wage', form.wage),
      hireling: form.hireling || undefined,
      needs: needs.join() === getDailyNeeds({ kind }).join() ? undefined : needs,
    }
  }

  return {
    form,
    parseProfile,
    fillForm: (profile: HolderProfile) => Object.assign(form, toFormFields(profile)),
  }
}
