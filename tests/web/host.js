// host.js: a plain file host on loopback, which serves the site from a sub-path with no special headers.
import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname } from 'node:path';

export const SITE = new URL('../../build-web/site/', import.meta.url);
const SUB_PATH = '/games/my scree/';
const TYPES = { '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css', '.svg': 'image/svg+xml' };

/** @returns {Promise<{address: string, close: () => void}>} */
export async function startHost() {
    const server = createServer(async (request, response) => {
        const path = decodeURIComponent(new URL(request.url, 'http://host').pathname);
        const name = path.slice(SUB_PATH.length) || 'index.html';
        const bytes = path.startsWith(SUB_PATH) && await readFile(new URL(name, SITE)).catch(() => null);
        response.writeHead(bytes ? 200 : 404, { 'Content-Type': TYPES[extname(name)] ?? 'application/octet-stream' });
        response.end(bytes || '');
    });
    await once(server.listen(0, '127.0.0.1'), 'listening');
    return {
        address: `http://127.0.0.1:${server.address().port}${encodeURI(SUB_PATH)}`,
        close: () => server.close().closeAllConnections(),
    };
}
