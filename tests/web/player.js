// player.js: plays the page in Chromium. It waits for conditions and never for fixed times, so that
// a slow machine is only slow.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdirSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { chromium } from 'playwright-core';

export const DESKTOP = { viewport: { width: 800, height: 450 } };
export const PHONE = { viewport: { width: 740, height: 360 }, deviceScaleFactor: 1.5, isMobile: true, hasTouch: true };
export const SCRATCH = fileURLToPath(new URL('../../build-web/checks/', import.meta.url));
const NATIVE = fileURLToPath(new URL('../../build/scree', import.meta.url));
const PATIENCE_MS = 240000;
// A driver's advice on speed is no error. Taking a screenshot has to read pixels.
const ADVICE = /GL Driver Message \(OpenGL, Performance/;

mkdirSync(SCRATCH, { recursive: true });

export function launchChromium() {
    return chromium.launch({
        executablePath: execFileSync('sh', ['-c', 'command -v chromium'], { encoding: 'utf8' }).trim(),
        args: ['--use-angle=swiftshader', '--enable-unsafe-swiftshader'],
        timeout: PATIENCE_MS,
    });
}

/** Gives the `state` that the desktop's program reports after running a script. */
export function nativeState(commandLine, script = '') {
    const input = `${script}\nstate\n`;
    return JSON.parse(execFileSync(NATIVE, [...commandLine, '--headless', '--script', '-'], { input, stdio: 'pipe' }));
}

/** Runs in the page before its own scripts. */
function reachProgram(extraArguments) {
    addEventListener('screestart', ({ detail: { program, commandLine, curtain } }) => {
        program.ENV.SCREE_BUTTON_LIST = '/tmp/buttons';
        commandLine.push(...extraArguments);
        globalThis.program = program;
        globalThis.framesShown = 0;
        const lift = curtain.lift.bind(curtain);
        curtain.lift = () => {
            globalThis.framesShown++;
            lift();
        };
        globalThis.readText = (path) => (program.FS.analyzePath(path).exists
            ? program.FS.readFile(path, { encoding: 'utf8' }) : '');
    });
}

export class Player {
    /** Console errors and warnings, which include WebGL's, and requests to anywhere but the site. */
    faults = [];
    /** The names of the site's files that have been asked for. */
    requested = [];

    /**
     * @param options Its `device` is DESKTOP or PHONE. With `records`, play is recorded. `before` is a
     *     function to run in the page before its own scripts.
     */
    static async create(browser, address, { device = DESKTOP, records = false, before } = {}) {
        const player = new Player();
        const context = await browser.newContext(device);
        context.setDefaultTimeout(PATIENCE_MS);
        await context.addInitScript(reachProgram, records ? ['--record=/tmp/recording'] : []);
        if (before) {
            await context.addInitScript(before);
        }
        const page = await context.newPage();
        Object.assign(player, { address, context, page, devtools: await context.newCDPSession(page) });
        page.on('pageerror', (error) => player.faults.push(error.stack));
        page.on('console', (message) => {
            if (['error', 'warning'].includes(message.type()) && !ADVICE.test(message.text())) {
                player.faults.push(message.text());
            }
        });
        context.on('request', (request) => {
            if (request.url().startsWith(address)) {
                player.requested.push(request.url().slice(address.length).split('?')[0] || 'index.html');
            } else if (!request.url().startsWith('blob:')) {
                player.faults.push(`a request for ${request.url()}`);
            }
        });
        return player;
    }

    /** Waits until a function that runs in the page gives something. Fails if the game stops first. */
    async until(condition, argument) {
        for (const deadline = Date.now() + PATIENCE_MS; Date.now() < deadline;) {
            const result = await this.page.evaluate(condition, argument);
            if (result) {
                return result;
            }
            if (await this.page.locator('#curtain.stopped').count()) {
                assert.fail(`${await this.page.textContent('#message')}\n${this.faults.join('\n')}`);
            }
            await new Promise((resolve) => setTimeout(resolve, 50));
        }
        return assert.fail(`It never came true: ${condition} of ${argument}\n${this.faults.join('\n')}`);
    }

    async frames(count = 2) {
        const start = await this.page.evaluate(() => globalThis.framesShown ?? 0);
        await this.until((wanted) => globalThis.framesShown >= wanted, start + count);
    }

    async open(query = '') {
        await this.page.goto(this.address + query);
        await this.frames();
    }

    async reload() {
        await this.page.reload();
        await this.frames();
    }

    /** Opens a link that ends in a message, and gives that. */
    async messageAt(query) {
        await this.page.goto(this.address + query);
        return this.page.textContent('#curtain.stopped #message');
    }

    /** Gives the middle of the topmost button with this caption, in CSS pixels, once there is one. */
    placeOf(caption) {
        return this.until((wanted) => {
            const row = globalThis.readText('/tmp/buttons').split('\n').reverse()
                .map((line) => line.split(' ')).find((words) => words.slice(4).join(' ') === wanted);
            const [x0, y0, x1, y1] = (row ?? []).map((word) => word / devicePixelRatio);
            return row && { x: (x0 + x1) / 2, y: (y0 + y1) / 2 };
        }, caption);
    }

    async click(caption) {
        const { x, y } = await this.placeOf(caption);
        await this.page.mouse.click(x, y);
        await this.frames();
    }

    async tap(caption) {
        const { x, y } = await this.placeOf(caption);
        await this.page.touchscreen.tap(x, y);
        await this.frames();
    }

    /** `points` are the fingers that are down, or for 'touchEnd' those that lift. */
    async touch(type, points) {
        await this.devtools.send('Input.dispatchTouchEvent', { type, touchPoints: points });
        await this.frames(1);
    }

    async key(name) {
        await this.page.keyboard.press(name);
        await this.frames();
    }

    /** Drags from the sky down into the ground, ahead of the buggy. */
    async dig() {
        const { width, height } = this.page.viewportSize();
        await this.page.mouse.move(0.7 * width, 0.3 * height);
        await this.page.mouse.down();
        await this.frames();
        await this.page.mouse.move(0.72 * width, 0.8 * height);
        await this.frames();
        await this.page.mouse.up();
        await this.titled(/^\*/);
    }

    titled(pattern) {
        return this.until((source) => new RegExp(source).test(document.title), pattern.source);
    }

    /** Gives the recording, once it matches. */
    recorded(pattern) {
        return this.until((source) => {
            const text = globalThis.readText('/tmp/recording');
            return new RegExp(source, 's').test(text) && text;
        }, pattern.source);
    }

    /** Waits until the browser's storage holds a file whose path ends like this. */
    stored(ending) {
        return this.until((wanted) => new Promise((resolve) => {
            indexedDB.open('scree').onsuccess = ({ target: { result: database } }) => {
                database.transaction('files').objectStore('files').getAllKeys().onsuccess = ({ target }) => {
                    database.close();
                    resolve(target.result.some((path) => path.endsWith(wanted)));
                };
            };
        }), ending);
    }

    /** Gives the path of the file that `act` makes the page download. */
    async downloaded(act) {
        const [download] = await Promise.all([this.page.waitForEvent('download'), act()]);
        const path = SCRATCH + download.suggestedFilename();
        await download.saveAs(path);
        return path;
    }

    /** Downloads the open world, which must have been saved already or be given a `name`. */
    async downloadWorld(name, answer) {
        await this.key('Escape');
        return this.downloaded(async () => {
            await this.click('Download');
            if (name) {
                await this.page.keyboard.type(name);
                await this.key('Enter');
            }
            if (answer) {
                await this.click(answer);
            }
        });
    }
}
