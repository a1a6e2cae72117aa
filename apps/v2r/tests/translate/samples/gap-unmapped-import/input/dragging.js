import draggable from 'vuedraggable'

export const components = [draggable]
