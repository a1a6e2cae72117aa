import { Link, useLocation, useNavigate, useParams, useSearchParams } from 'react-router'

export default function Item() {
  const { id } = useParams()
  const { pathname } = useLocation()
  const [query] = useSearchParams()
  const navigate = useNavigate()
  return (
    <section>
      {` ${id} ${pathname} ${query.get('tab') ?? ''} `}
      <Link discover="none" to="/item/2?tab=b">next</Link>
      <Link discover="none" to="/locked">locked</Link>
      <button onClick={() => navigate('/item/3', { replace: true })}>replace</button>
    </section>
  )
}
