import type { ReactNode } from 'react'

export interface DataTableProps {
  columns: { key: string; title: string }[]
  rows: Record<string, ReactNode>[]
  placeholder?: string
}

export function DataTable({ columns, rows, placeholder }: DataTableProps) {
  if (rows.length === 0) return <p className="ds-empty">{placeholder}</p>
  return (
    <table className="ds-table">
      <thead>
        <tr>
          {columns.map((column) => (
            <th key={column.key}>{column.title}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row, index) => (
          <tr key={index}>
            {columns.map((column) => (
              <td key={column.key}>{row[column.key]}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  )
}
