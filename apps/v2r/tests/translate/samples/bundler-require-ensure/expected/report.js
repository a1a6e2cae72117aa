export const title = 'Report'
