export default async user => {
  await user.wait()
  for (const position of [0, 7, 1, 8, 2, 3, 4, 1, 0, 5, 6]) await user.use(position)
}
