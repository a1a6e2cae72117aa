// Replays scenarios that were recorded on the Vue app against dist/, and expects the same observations at every step.
// in-page.js runs inside the page: it controls the clock, answers requests from the recording, acts and observes.
import { existsSync, readFileSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { expect, test } from '@playwright/test'

const ORIGIN = 'http://app.localhost'
const BLANK_URL = `${ORIGIN}/v2r-blank`
const LAZY_IMPORT = /(?<![\w$.])import\((?=\s*["'`])/g
const TRACKED_IMPORT = '(path=>globalThis.v2r?v2r.track(import(path)):import(path))('
const TEST_DIRECTORY = fileURLToPath(new URL('.', import.meta.url))
const DIST_DIRECTORY = join(TEST_DIRECTORY, '..', '..', 'dist')

/** The build may expect a base path, and a navigation falls back on the nearest HTML page above `pathname`. */
function findBuiltFile(pathname, isNavigation) {
  const segments = decodeURIComponent(pathname)
    .split('/')
    .filter((segment) => segment && segment !== '..')
  const prefixes = segments.map((_, index) => segments.slice(0, segments.length - index).join('/'))
  const suffixes = segments.map((_, index) => segments.slice(index).join('/'))
  const htmlPages = [...prefixes.flatMap((prefix) => [`${prefix}/index.html`, `${prefix}.html`]), 'index.html']
  return [...suffixes, ...(isNavigation ? htmlPages : [])]
    .map((file) => join(DIST_DIRECTORY, file))
    .find((path) => existsSync(path) && statSync(path).isFile())
}

function serveRequest(route) {
  const url = new URL(route.request().url())
  if (url.href === BLANK_URL) return route.fulfill({ contentType: 'text/html', body: '' })
  const path = url.origin === ORIGIN && findBuiltFile(url.pathname, route.request().isNavigationRequest())
  if (!path) return route.fulfill({ status: 404 })
  if (!path.endsWith('.js')) return route.fulfill({ path })
  const body = readFileSync(path, 'utf8').replace(LAZY_IMPORT, TRACKED_IMPORT)
  return route.fulfill({ contentType: 'text/javascript; charset=utf-8', body })
}

async function loadDocument(page, url, settings) {
  await page.evaluate((json) => window.v2r.release(json), JSON.stringify(settings))
  await page.goto(url)
}

/** Returns the step's outcome, whose `frame` holds the channels that differ from the recording. */
async function runStep(page, { action, exchanges, frame }, settings) {
  if (action.kind === 'open') await loadDocument(page, ORIGIN + action.value, settings)
  if (action.kind === 'reload') await loadDocument(page, page.url(), { ...settings, storage: null })
  const value = action.env ? process.env[action.env] : (action.value ?? '')
  const request = JSON.stringify({ action: { ...action, value }, exchanges, expected: frame })
  const outcome = await page.evaluate((json) => window.v2r.begin(json), request)
  if (outcome === null) await page.keyboard.press(action.value)
  return JSON.parse(outcome ?? (await page.evaluate(() => window.v2r.finish())))
}

async function runScenario(page, { settings, steps }) {
  const variables = steps.map(({ action }) => action.env).filter(Boolean)
  const secrets = variables.map((variable) => process.env[variable])
  test.skip(!secrets.every(Boolean), `Set ${variables.join(' and ')}.`)
  await page.addInitScript({ path: join(TEST_DIRECTORY, 'in-page.js') })
  await page.route('**/*', serveRequest)
  await page.goto(BLANK_URL)
  let expected = {}
  for (const step of steps) {
    const outcome = await runStep(page, step, { ...settings, secrets })
    expected = { ...(step.action.kind === 'reload' ? {} : expected), ...step.frame }
    expect(outcome.obstacle, step.title).toBeUndefined()
    const expectedChannels = Object.keys(outcome.frame).map((channel) => [channel, expected[channel] ?? []])
    expect(outcome.frame, step.title).toEqual(Object.fromEntries(expectedChannels))
  }
}

/** Declares a test for each scenario in the recording at `path`, which is relative to this directory. */
export function replay(route, path) {
  const recordingPath = join(TEST_DIRECTORY, path)
  if (!existsSync(recordingPath)) {
    return test(route, () => test.skip(true, `${path} holds recorded responses, so git does not keep it.`))
  }
  const { scenarios } = JSON.parse(readFileSync(recordingPath, 'utf8'))
  for (const [index, scenario] of scenarios.entries()) {
    test(`${route} ${index + 1}: ${scenario.name}`, ({ page }) => runScenario(page, scenario))
  }
}
