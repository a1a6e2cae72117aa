/** Resolves module paths at run time, in the tables that `import.meta.glob` generates. */

type Modules = Record<string, Untyped>

export interface ModuleContext {
  (key: string): Untyped
  keys(): string[]
  resolve(key: string): string
}

const EXTENSIONS = ['', '.js', '.ts', '.tsx', '.json', '.component.tsx']

function findKey(modules: Modules, request: string): string {
  const parts: string[] = []
  for (const part of request.split('/')) {
    if (part === '..') parts.pop()
    else if (!parts.length || (part !== '' && part !== '.')) parts.push(part)
  }
  const path = parts.join('/')
  // A path from a server or a menu table may still have the source file's extension.
  const stem = path.replace(/\.(vue|jsx?|tsx?)$/, '')
  const extensions = path.endsWith('.vue') ? ['.component.tsx', '.tsx'] : EXTENSIONS
  const candidates = [stem, `${stem}/index`].flatMap((base) => extensions.map((extension) => base + extension))
  const key = [path, ...candidates].find((candidate) => Object.hasOwn(modules, candidate))
  if (key === undefined) throw new Error(`Cannot find module '${request}'`)
  return key
}

/** Returns the module at `path`, which may omit the extension or `/index`. */
export function requireFrom(modules: Modules, path: string): Untyped {
  return modules[findKey(modules, path)]
}

/** Imports the module at `path`, which may omit the extension or `/index`. */
export async function importFrom(loaders: Modules, path: string): Promise<Untyped> {
  return requireFrom(loaders, path)()
}

/** `require.context`: maps keys such as `./a/b.js`, relative to `directory`, to modules. */
export function moduleContext(modulesByPath: Modules, directory = '.'): ModuleContext {
  const modules = Object.fromEntries(
    Object.entries(modulesByPath).map(([path, module]) => [`.${path.slice(directory.length)}`, module]),
  )
  const resolveKey = (key: string) => (Object.hasOwn(modules, key) ? key : findKey(modules, key))
  return Object.assign((key: string) => modules[resolveKey(key)], {
    keys: () => Object.keys(modules).sort(),
    resolve: resolveKey,
  })
}

/** `require.context` in lazy mode: each key maps to a promise. */
export function lazyContext(loaders: Modules, directory = '.'): ModuleContext {
  const context = moduleContext(loaders, directory)
  return Object.assign((key: string) => context(key)(), { keys: context.keys, resolve: context.resolve })
}

/** Returns what `require` would: for a CommonJS package, `module.exports` is the default export. */
export function exportsOf(module: Untyped): Untyped {
  return 'default' in module && !module.__esModule ? module.default : module
}

/** Calls `onLoad` with the modules when all `promises` have resolved. */
export function whenLoaded(
  promises: Promise<Untyped>[],
  onLoad?: (...modules: Untyped[]) => unknown,
  onError?: (error: unknown) => unknown,
): void {
  void Promise.all(promises).then((modules) => onLoad?.(...modules.map(exportsOf)), onError)
}
