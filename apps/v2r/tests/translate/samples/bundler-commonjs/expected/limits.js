const exported = { pageSize: 20 }

export default exported
export const { pageSize } = exported
