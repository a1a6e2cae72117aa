// Shows one message at a time, until the next replaces it.
export default function toast(text) {
  const box = document.querySelector('.acme-toast') || document.createElement('div')
  box.className = 'acme-toast'
  box.textContent = text
  document.body.appendChild(box)
}
