/** Runs `action`, and keeps what it reports from the console. Listeners that the page has may hear of it. */
export function interceptErrors(action: () => void, onError: (event: ErrorEvent) => void): void {
  const intercept = (event: ErrorEvent): void => {
    event.preventDefault()
    event.stopImmediatePropagation()
    onError(event)
  }
  window.addEventListener('error', intercept, true)
  action()
  window.removeEventListener('error', intercept, true)
}
