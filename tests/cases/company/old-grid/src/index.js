export { default as AcmeGrid } from './AcmeGrid.vue'
