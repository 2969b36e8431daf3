import type { Effect } from '../model/schema'

/** Returns the last day of an effect that lasts `days`. `today` counts as the first day. */
export const getLastDay = (days: number, today: number) => today + days - 1

export const getDaysLeft = ({ lastDay }: Effect, today: number) =>
  lastDay === undefined ? undefined : lastDay - today + 1
