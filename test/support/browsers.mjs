// Chromium, or the program that FIREFOX names.
import { execFileSync } from 'node:child_process'
import { firefox } from 'playwright-core'
import { launchChromium } from './browser.mjs'

export const IS_FIREFOX = Boolean(process.env.FIREFOX)

/** Settings of a context in which tests can read the clipboard. Firefox has a preference instead. */
export const CLIPBOARD = IS_FIREFOX ? {} : { permissions: ['clipboard-read', 'clipboard-write'] }

// A stock Firefox is driven over WebDriver BiDi. Playwright 1.65 sends it a command that it lacks.
const launchFirefox = () =>
  firefox.launch({
    channel: 'moz-firefox',
    executablePath: execFileSync('which', [process.env.FIREFOX], { encoding: 'utf8' }).trim(),
    firefoxUserPrefs: { 'network.dns.disabled': true, 'dom.events.testing.asyncClipboard': true },
  })

export const launchBrowser = IS_FIREFOX ? launchFirefox : launchChromium
