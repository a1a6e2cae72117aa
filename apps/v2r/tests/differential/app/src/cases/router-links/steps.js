export default async user => {
  for (const target of '#home #list #more #item #tag>span>a #bare #home #slot #dynamic #nowhere #nowhere'.split(' ')) await user.click(target)
  for (const steps of [-1, -2, 1]) await user.travel(() => history.go(steps))
}
