// The dev server on a free port. Sends its address to the parent, and ends when that lets go.
import { createServer } from 'vite'

const server = await createServer({
  configFile: process.argv[2],
  server: { host: '127.0.0.1', port: 0 },
  logLevel: 'silent',
})
await server.listen()
process.send(server.resolvedUrls.local[0])
process.on('disconnect', () => server.close().then(() => process.exit()))
