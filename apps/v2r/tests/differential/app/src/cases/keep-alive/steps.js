export default async user => {
  for (const id of 'tab2 clock tab1 still tab2 clock still tab3 tab1 still include tab2 still include tab1 tab2 all all'.split(' ')) {
    if (document.querySelector('input')) await user.type('input', id)
    await user.click(`#${id}`)
  }
}
