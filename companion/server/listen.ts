import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { codeOf, messageOf, UserError } from '../../core/errors.ts';
import { PROTOCOL_HEADER, PROTOCOL_VERSION } from '../../core/protocol/routes/api.ts';
import type { Daemon } from './routes/handlers.ts';
import { answer } from './answer.ts';

const GRACE_MS = 1000;

export async function listen(
  daemon: Daemon,
  ports: number[],
): Promise<{ port: number; close(): Promise<void> }> {
  const server = createServer(async (request, response) => {
    const { status, body } = await answer(request, daemon);
    response.writeHead(status, {
      'content-type': 'application/json; charset=utf-8',
      'cache-control': 'no-store',
      'x-content-type-options': 'nosniff',
      [PROTOCOL_HEADER]: PROTOCOL_VERSION,
    });
    response.end(body);
  });
  await bindFirstFree(server, ports);
  return {
    port: (server.address() as AddressInfo).port,
    async close() {
      const timer = setTimeout(() => server.closeAllConnections(), GRACE_MS);
      await once(server.close(), 'close');
      clearTimeout(timer);
    },
  };
}

async function bindFirstFree(server: Server, [port, ...others]: number[]): Promise<void> {
  try {
    await once(server.listen(port, '127.0.0.1'), 'listening');
  } catch (error) {
    if (others.length > 0) return bindFirstFree(server, others);
    const cause = codeOf(error) === 'EADDRINUSE' ? 'is in use' : `cannot be used (${messageOf(error)})`;
    throw new UserError(`Port ${port} ${cause}. Choose another with --port.`);
  }
}
