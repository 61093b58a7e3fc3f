<template>
  <p class="faint" aria-live="polite"><slot /></p>
</template>

<style scoped>
/* It lines up under the control of a `FormRow`. */
p {
  margin: -2px 0 2px 108px;
  font-size: 11px;
  line-height: 1.3;
}
</style>
