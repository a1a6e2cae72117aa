export const isProduction = import.meta.env.MODE === 'production'
