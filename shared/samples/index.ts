import type { Campaign } from '../model/schema'
import { createAshenBarrowCampaign } from './ashen-barrow'
import { createDerelictCampaign } from './derelict'
import { createSunkenKeepCampaign } from './sunken-keep'

const SAMPLE_FACTORIES = {
  barrow: createAshenBarrowCampaign,
  keep: createSunkenKeepCampaign,
  derelict: createDerelictCampaign,
}
export type SampleId = keyof typeof SAMPLE_FACTORIES

export const createSampleCampaign = (sampleId: SampleId): Campaign => SAMPLE_FACTORIES[sampleId]()
