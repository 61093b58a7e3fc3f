import '@fontsource-variable/inter'
import './styles/theme.css'
import './styles/base.css'
import './styles/menu.css'
import { createPinia } from 'pinia'
import { createApp } from 'vue'
import StudioWindow from './shell/StudioWindow.vue'

createApp(StudioWindow).use(createPinia()).mount('#app')
