<script setup lang="ts">
import { Plus, X } from '@lucide/vue'
import { addSize, MAX_SIZE_COUNT, type RuleFormState } from '#shared'
import CheckField from '../ui/CheckField.vue'
import TextField from '../ui/TextField.vue'

const form = defineModel<RuleFormState>({ required: true })
</script>

<template>
  <section class="stack">
    <h3>Sizes</h3>
    <div v-if="form.sizes.length > 0" class="sizes">
      <div
        v-for="(size, index) in form.sizes"
        :key="size.id"
        role="group"
        :aria-label="`Size ${index + 1}`"
        class="size"
      >
        <TextField
          v-model="size.name"
          label="Size, smallest first"
          :hide-label="index > 0"
          :name="`sizes.${index}.name`"
        />
        <TextField
          v-model="size.times"
          label="Capacity times"
          :hide-label="index > 0"
          :name="`sizes.${index}.times`"
        />
        <TextField
          v-model="size.quadruped"
          label="On four legs"
          :hide-label="index > 0"
          :name="`sizes.${index}.quadruped`"
          placeholder="The same"
        />
        <div class="choices">
          <label
            ><input v-model="form.defaultSizeId" type="radio" name="usualSize" :value="size.id" />Usual</label
          >
          <button
            type="button"
            class="icon-button muted"
            title="Remove"
            :aria-label="`Remove ${size.name || 'this size'}`"
            @click="form.sizes.splice(index, 1)"
          >
            <X />
          </button>
        </div>
      </div>
    </div>
    <div class="inline">
      <button
        type="button"
        class="button"
        :disabled="form.sizes.length >= MAX_SIZE_COUNT"
        @click="addSize(form)"
      >
        <Plus />Add a size
      </button>
      <CheckField
        v-if="form.sizes.length > 0"
        v-model="form.powerfulBuild"
        label="Powerful Build counts as one size larger"
      />
    </div>
  </section>
</template>

<style scoped>
.sizes {
  display: grid;
  gap: 6px;
}
.size {
  display: grid;
  grid-template-columns: minmax(0, 3fr) repeat(2, minmax(0, 2fr)) auto;
  gap: 8px;
  align-items: start;
}
.choices,
label {
  display: flex;
  gap: 6px;
  align-items: center;
  height: 32px;
}
.size:first-child .choices {
  margin-top: 19px;
}
</style>
