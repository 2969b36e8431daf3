import { ROUNDING_LABELS, ROUNDINGS } from '#shared'

export const ROUNDING_OPTIONS = ROUNDINGS.map((value) => ({ value, label: ROUNDING_LABELS[value] }))
