import type { Component } from 'vue'
import type { Command, NewItem } from '#shared'
import type { DragPayload } from '../stores/drag'

/** A beast or vehicle dragged from the catalogue. It joins the target column's party and changes no load. */
type CarrierPayload = DragPayload & { item: NewItem; icon: Component }

export const createCarrierPayload = (
  name: string,
  icon: Component,
  command: (to: string) => Command,
): CarrierPayload => ({
  item: { name, category: 'gear', quantity: 1 },
  icon,
  command,
})

export const isCarrierPayload = (payload: DragPayload | undefined): payload is CarrierPayload =>
  payload !== undefined && 'icon' in payload
