import { existsSync } from 'node:fs'
import { defineConfig } from '@playwright/test'

// An installed browser saves the download that `npx playwright install chromium` makes.
const BROWSER_PATHS = [
  '/usr/bin/chromium',
  '/usr/bin/google-chrome',
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
]

export default defineConfig({
  testDir: 'tests/parity',
  outputDir: 'node_modules/.cache/test-results',
  timeout: 300_000,
  use: {
    viewport: { width: 1280, height: 800 },
    locale: 'en-US',
    timezoneId: 'UTC',
    launchOptions: { executablePath: process.env.CHROMIUM ?? BROWSER_PATHS.find(existsSync) },
  },
})
