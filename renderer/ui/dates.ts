/** Uses the interface's locale and the system time zone. */
const createDateFormatter = (options: Intl.DateTimeFormatOptions) =>
  new Intl.DateTimeFormat('en-GB', options).format

export const formatLongDate = createDateFormatter({ dateStyle: 'full' })
export const formatShortDate = createDateFormatter({ dateStyle: 'medium' })
export const formatClockTime = createDateFormatter({ timeStyle: 'short' })
export const formatDateTime = createDateFormatter({ dateStyle: 'medium', timeStyle: 'short' })
