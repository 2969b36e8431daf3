export {
  CATEGORY_LABELS,
  explainRules,
  GENERAL_RULINGS,
  formatOneUnit,
  type RuleSection,
  ROUNDING_LABELS,
} from './explain'
export * from './house-rules'
export * from './parse-form'
export * from './rule-file'
export * from './form-state'
export * from './tier-table'
