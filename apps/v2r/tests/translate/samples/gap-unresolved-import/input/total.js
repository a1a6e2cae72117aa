import { rate } from './missing'

export const addTax = (amount) => amount * rate
