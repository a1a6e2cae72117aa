import { useCssVars } from 'vue'

export const useColors = (colors) => useCssVars(() => colors)
