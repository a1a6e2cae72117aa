export default async user => {
  for (const position of [0, 0, 0, 0]) await user.use(position)
}
