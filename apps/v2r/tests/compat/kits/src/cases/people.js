export function createPeople() {
  return ['Ada', 'Grace', 'Edsger', 'Barbara', 'Niklaus'].map((name, index) => ({ id: index + 1, name, age: 70 - index * 7 }))
}
