import { computed, inject, type InjectionKey, nextTick, provide, type Ref, shallowRef, useId } from 'vue'
import { type Result, type Patch, type DomainError, throwDomainError } from '#shared'

interface FormContext {
  error: Ref<DomainError | undefined>
  fieldIds: Map<string, string>
}

const FORM_CONTEXT: InjectionKey<FormContext> = Symbol('form')

/** Returns the result's value, or throws its error with `field` set so that it is displayed at that field. */
export function unwrapField<T>(field: string, { value, error }: Result<T>): T {
  return error ? throwDomainError(error.code, error.message, { field }) : value
}

/** Parses `text` as `unwrapField` does, but returns undefined if it is blank. */
export const parseOptionalField = <T>(field: string, text: string, parse: (text: string) => Result<T>) =>
  text.trim() ? unwrapField(field, parse(text)) : undefined

export const parseNameField = (text: string, field = 'name') =>
  text.trim() || throwDomainError('empty', 'A name is needed.', { field })

/** Converts form `values` to a patch in which undefined becomes null, which removes the field. */
export const toPatch = <T extends object>(values: T) =>
  Object.fromEntries(Object.entries(values).map(([key, value]) => [key, value ?? null])) as Patch<T>

/** Provides the context in which each descendant field displays the error whose `field` is its name. */
export function provideForm() {
  const form: FormContext = { error: shallowRef(), fieldIds: new Map() }
  provide(FORM_CONTEXT, form)

  async function showError(error: DomainError | undefined) {
    form.error.value = error
    await nextTick()
    const input = document.getElementById(form.fieldIds.get(error?.field ?? '') ?? '')
    input?.closest('details')?.setAttribute('open', '')
    input?.focus()
  }

  /** The error's message if its `field` matches no rendered field. */
  const formErrorMessage = computed(() => {
    const { message, field = '' } = form.error.value ?? {}
    return document.getElementById(form.fieldIds.get(field) ?? '') ? undefined : message
  })
  return { error: form.error, showError, formErrorMessage }
}

export function useField(name: string | undefined) {
  const form = inject(FORM_CONTEXT, undefined)
  const id = useId()
  if (name) form?.fieldIds.set(name, id)
  const error = computed(() =>
    name && form?.error.value?.field === name ? form.error.value.message : undefined,
  )
  return { id, error }
}
