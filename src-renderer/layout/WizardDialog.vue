<script setup lang="ts">
import ModalDialog from '../kit/ModalDialog.vue'
import PushButton from '../kit/PushButton.vue'
import { useDialogs } from '../stores/dialogs'
import { useWizard } from './use-wizard'
import WizardSteps from './WizardSteps.vue'

const emit = defineEmits<{ close: [] }>()
const wizard = useWizard()
const dialogs = useDialogs()
</script>

<template>
  <WizardSteps v-if="wizard.device" :device="wizard.device" @close="emit('close')" />
  <ModalDialog v-else title="Find the wiring" :width="420" @close="emit('close')">
    <p>
      This lights a few LEDs and asks what you see.
      {{
        wizard.candidates.length > 0
          ? 'Which device are they on?'
          : 'First connect the device that drives them.'
      }}
    </p>
    <PushButton
      v-for="{ target, name } in wizard.candidates"
      :key="target"
      @click="wizard.target = target"
    >
      {{ name }}
    </PushButton>
    <template #actions>
      <PushButton
        :look="wizard.candidates.length > 0 ? 'plain' : 'primary'"
        @click="dialogs.open = 'devices'"
      >
        Connect a device…
      </PushButton>
    </template>
  </ModalDialog>
</template>
