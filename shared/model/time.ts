export const MINUTE_SECONDS = 60
export const TURN_SECONDS = 600
export const HOUR_SECONDS = 3600
export const DAY_SECONDS = 86_400
export const MAX_DURATION_SECONDS = 365 * DAY_SECONDS
