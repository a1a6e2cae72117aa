export { Button } from './Button'
export { DataTable } from './DataTable'
export { TextField } from './TextField'
