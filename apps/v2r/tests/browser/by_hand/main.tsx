// The tiny case as a person would write it: hooks, a root element, wrappers and class names of their own.
import { StrictMode, useState } from 'react'
import { createRoot } from 'react-dom/client'
import { HashRouter, Route, Routes } from 'react-router'

function Counter() {
  const [count, setCount] = useState(0)

  function add() {
    setCount(count + 1)
    sessionStorage.setItem('count', String(count + 1))
  }

  return (
    <div className="counter">
      <h1 id="title">Counter</h1>
      <div>
        <p>
          <span>Count: {count}</span>
        </p>
      </div>
      <button type="button" onClick={add}>
        Add
      </button>
    </div>
  )
}

createRoot(document.getElementById('app')!).render(
  <StrictMode>
    <HashRouter>
      <main>
        <Routes>
          <Route path="/counter" element={<Counter />} />
          <Route path="/about" element={<p>关于我们</p>} />
        </Routes>
      </main>
    </HashRouter>
  </StrictMode>,
)
