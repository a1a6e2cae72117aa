export async function api(method, path, body) {
  const { token } = JSON.parse(localStorage.getItem('user') || '{}')
  const headers = { 'Content-Type': 'application/json', ...(token && { Authorization: `Bearer ${token}` }) }
  const response = await fetch(`https://api.desk.invalid/api${path}`, { method, headers, body: JSON.stringify(body) })
  if (!response.ok) throw new Error(`Status ${response.status}`)
  return response.json()
}
