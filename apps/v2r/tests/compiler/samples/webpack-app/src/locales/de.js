export const greeting = 'Hallo'
