// page.test.js: drives the built site in Chromium. The desktop's program says what to expect.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { after, before, test } from 'node:test';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import { SITE, startHost } from './host.js';
import { launchChromium, nativeState, PHONE, Player, SCRATCH } from './player.js';

const FIRST_FRAME_MOST_BYTES = 3e6;
const PHOTOGRAPH = fileURLToPath(new URL('../faults/photo_outline_uneven_warm.jpg', import.meta.url));

let browser, host;
before(async () => {
    [browser, host] = await Promise.all([launchChromium(), startHost()]);
});
after(async () => {
    host?.close();
    await browser?.close();
});

/** Each test has a browser profile of its own, and if it fails it leaves a picture in build-web/checks. */
function pageTest(name, options, play) {
    test(name, async () => {
        const player = await Player.create(browser, host.address, options);
        try {
            await play(player, player.page);
            assert.deepEqual(player.faults, []);
        } catch (error) {
            await player.page.screenshot({ path: `${SCRATCH}${name}.png` }).catch(() => undefined);
            throw error;
        } finally {
            await player.context.close();
        }
    });
}

const terrainOf = (...commandLine) => nativeState(commandLine).terrain_hash;

/** Runs in the page. It gives the next frame's colours at a grid of places, below the top bar. */
function sampleNextFrame() {
    const { curtain, canvas: { gl } } = globalThis.program.page;
    const lift = curtain.lift;
    return new Promise((resolve) => {
        curtain.lift = () => {
            curtain.lift = lift;
            const [width, height] = [gl.drawingBufferWidth, gl.drawingBufferHeight];
            const pixels = new Uint32Array(width * height);
            gl.readPixels(0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(pixels.buffer));
            resolve([...pixels.subarray(0, 0.8 * pixels.length).filter((_, at) => at % 97 === 0)]);
        };
    });
}

pageTest('the first frame shows a world, and needs at most 3 MB gzipped', {}, async (player, page) => {
    await player.open();
    const sizes = player.requested.map((name) => gzipSync(readFileSync(new URL(name, SITE))).length);
    const total = sizes.reduce((sum, size) => sum + size);
    console.log(`The first frame needs ${total} bytes gzipped, in ${sizes.length} files.`);
    assert.ok(player.requested.includes('scree.wasm') && total <= FIRST_FRAME_MOST_BYTES, `${total}`);
    assert.ok(new Set(await page.evaluate(sampleNextFrame)).size > 500);

    await page.setViewportSize({ width: 500, height: 620 });
    await player.until(() => document.querySelector('canvas').width === 500);
    assert.equal(await page.getAttribute('canvas', 'height'), '620');
    await player.key('F11');
    await player.until(() => document.fullscreenElement !== null);
    await player.until(() => globalThis.program.page.sound.hasStarted());
    const picture = readFileSync(await player.downloaded(() => player.key('F12')));
    assert.equal(picture.toString('latin1', 1, 4), 'PNG');
});

pageTest('a run with keys and mouse replays on a desktop, and its world survives a reload', { records: true },
    async (player, page) => {
        await player.open();
        await player.dig();
        await page.keyboard.down('ArrowRight');
        await player.recorded(/throttle 1\n/);
        await player.frames(30);
        await page.keyboard.up('ArrowRight');
        const replayed = nativeState([], await player.recorded(/press .*release.*throttle 0\n/));
        const untouched = nativeState([]);
        assert.ok(replayed.x > untouched.x + 10, `${replayed.x}`);
        assert.notEqual(replayed.terrain_hash, untouched.terrain_hash);

        await player.key('Control+Shift+S');
        await page.keyboard.type('my <b>');
        await page.keyboard.insertText('höhle');
        await player.key('Enter');
        await player.click('The world as it is now');
        await player.titled(/^my <b>höhle\.scree - Scree$/);
        await player.stored('/my <b>höhle.scree');
        await player.reload();
        await player.titled(/^my <b>höhle\.scree - Scree$/);
        assert.equal(terrainOf(await player.downloadWorld()), replayed.terrain_hash);

        await player.open();
        await player.key('Control+O');
        await player.click('my <b>höhle.scree');
        await player.titled(/^my <b>höhle/);
    });

pageTest('one finger holds a pedal while another digs', { device: PHONE, records: true }, async (player, page) => {
    await player.open();
    assert.equal(await page.getAttribute('canvas', 'width'), `${PHONE.viewport.width * PHONE.deviceScaleFactor}`);
    const thumb = { id: 4, ...await player.placeOf('Drive') };
    const { width, height } = PHONE.viewport;
    const finger = { id: 9, x: 0.6 * width, y: 0.3 * height };
    await player.touch('touchStart', [thumb]);
    await player.touch('touchStart', [thumb, finger]);
    finger.y = 0.7 * height;
    await player.touch('touchMove', [thumb, finger]);
    await player.touch('touchEnd', [finger]);
    assert.doesNotMatch(await player.recorded(/throttle 1\n.*press .*move .*release/), /throttle 0/);
    await player.touch('touchEnd', []);
    await player.recorded(/release.*throttle 0\n/);
});

pageTest('a pinch and a cancelled touch fire nothing, and a finger that lifts does', { device: PHONE, records: true },
    async (player, page) => {
        await player.open('?level=pillar');
        const sides = await player.until(() => globalThis.readText('/tmp/buttons').includes('Lean back')
            && globalThis.readText('/tmp/buttons').trim().split('\n').map((line) => line.split(' '))
                .map(([x0, y0, x1, y1]) => Math.min(x1 - x0, y1 - y0) / devicePixelRatio));
        assert.ok(Math.min(...sides) >= 44, `${sides}`);
        const [first, second] = [{ id: 1, x: 400, y: 220 }, { id: 2, x: 600, y: 220 }];
        await player.touch('touchStart', [first]);
        await player.touch('touchStart', [first, second]);
        second.x = 500;
        await player.touch('touchMove', [first, second]);
        await player.touch('touchEnd', []);
        await player.tap('Follow');

        await player.touch('touchStart', [{ id: 3, ...await player.placeOf('Brake') }, first]);
        await player.touch('touchCancel', []);
        assert.doesNotMatch(await player.recorded(/brake 1\n.*brake 0\n/), /^fire/m);
        await page.touchscreen.tap(first.x, first.y);
        await player.recorded(/\nfire /);
    });

pageTest('a photograph from the picker becomes a level on a phone, and is named by its keyboard', { device: PHONE },
    async (player, page) => {
        await player.open();
        await player.tap('Menu');
        await player.tap('Open');
        const [picker] = await Promise.all([
            page.waitForEvent('filechooser'), player.tap('Choose a file on this device')]);
        await picker.setFiles(PHOTOGRAPH);
        await player.placeOf('Picture');
        await player.tap('Open');
        await player.titled(/^photo_outline_uneven_warm\.jpg/);

        await player.tap('Menu');
        await player.tap('Save as');
        await player.placeOf('A name');
        assert.notEqual(await page.evaluate(() => document.activeElement.id), 'typing');
        await player.tap('A name');
        await player.until(() => document.activeElement.id === 'typing');
        await player.key('Control+A');
        await player.devtools.send('Input.imeSetComposition', { text: 'hils', selectionStart: 4, selectionEnd: 4 });
        await player.devtools.send('Input.insertText', { text: 'hills' });
        await player.tap('Save');
        await player.titled(/^hills\.scree/);
    });

pageTest('edits that were made just before the page was hidden are offered again', { records: true },
    async (player, page) => {
        await player.open();
        await player.dig();
        const dug = nativeState([], await player.recorded(/release/)).terrain_hash;
        // A page that is closed gets no more frames, so none may be needed.
        await page.evaluate(() => {
            Object.defineProperty(document, 'hidden', { value: true });
            document.dispatchEvent(new Event('visibilitychange'));
        });
        await player.stored('.scree');
        await player.reload();
        await player.click('Restore');
        assert.equal(terrainOf(await player.downloadWorld('restored', 'The world as it is now')), dug);
    });

pageTest('after a lost context the same picture comes back', {}, async (player, page) => {
    await player.open();
    await player.dig();
    await player.key('p');
    await player.frames(30);
    const was = await page.evaluate(sampleNextFrame);
    await page.evaluate(() => {
        globalThis.losing = globalThis.program.page.canvas.gl.getExtension('WEBGL_lose_context');
        globalThis.losing.loseContext();
    });
    await player.until(() => document.getElementById('message').textContent.startsWith('Waiting'));
    await page.evaluate(() => globalThis.losing.restoreContext());
    await player.frames(10);
    const is = await page.evaluate(sampleNextFrame);
    const near = (a, b) => [0, 8, 16].every((shift) => Math.abs(((a >> shift) & 255) - ((b >> shift) & 255)) < 16);
    const share = is.filter((colour, at) => near(colour, was[at])).length / was.length;
    assert.ok(share > 0.97, `${share}`);
    await player.titled(/^\*/);
    player.faults = player.faults.filter((fault) => !fault.includes('CONTEXT_LOST_WEBGL: loseContext'));
});

pageTest('a link opens a generated world or a level, and a theme comes when it is wanted', {}, async (player) => {
    await player.open('?kind=caves&seed=7&size=1024x256&utm_source=anywhere');
    assert.equal(terrainOf(await player.downloadWorld('caves')),
        terrainOf('--kind=caves', '--seed=7', '--size=1024x256'));
    assert.ok(!player.requested.some((name) => name.startsWith('themes/ice/')));
    await player.open('?level=ramp&theme=ice');
    assert.equal(terrainOf(await player.downloadWorld('ramp')), terrainOf('--level=ramp'));
    assert.ok(player.requested.some((name) => name.startsWith('themes/ice/')));
});

pageTest('a bad link gets a message, in which its text stays text', {}, async (player, page) => {
    assert.match(await player.messageAt('?level=<img src=x>'), /^This link cannot be opened: .*ramp.*<img src=x>/);
    assert.equal(await page.locator('#message *').count(), 0);
    assert.match(await player.messageAt('?kind=swamp'), /kind must be one of .*'swamp'\.$/);
    assert.match(await player.messageAt('?kind=caves&seed=-1'), /: seed .*'-1'\.$/);
    assert.match(await player.messageAt('?world=../../etc'), /does not hold/);
    await page.click('#onward');
    await page.waitForURL((address) => !address.search);
});

pageTest('generating leaves the page its frames', {}, async (player, page) => {
    await player.open();
    await player.key('Alt+n');
    await page.evaluate(() => {
        const { turns } = globalThis.program.page;
        const run = turns.run.bind(turns);
        globalThis.jobTurns = [];
        turns.run = (step) => {
            const [frames, start] = [globalThis.framesShown, performance.now()];
            run(step);
            if (frames === globalThis.framesShown) {
                globalThis.jobTurns.push(performance.now() - start);
            }
        };
    });
    await player.click('Caves');
    await player.key('Enter');
    await player.placeOf('Drive');
    await player.until(() => !globalThis.readText('/tmp/buttons').includes('Caves'));
    // A share holds on a machine of any speed, as a time would not.
    const turns = await page.evaluate(() => globalThis.jobTurns);
    const [longest, all] = [Math.max(...turns), turns.reduce((sum, turn) => sum + turn, 0)];
    assert.ok(turns.length > 20 && longest < all / 3, `${turns.length} turns; ${longest} of ${all} ms`);
});

/**
 * Runs in the page. A job's turn is put off until a frame has been shown since its last one, so the
 * number of frames that it leaves does not depend on how fast the browser draws.
 */
function countFramesInJobs() {
    const SPARE_TIME = 1;
    const { turns } = globalThis.program.page;
    const wait = turns.wait.bind(turns);
    const jobs = (globalThis.jobs = { frames: new Set(), areDone: false });
    turns.wait = (hasWork, wantsFrameAtOnce, wake) => {
        jobs.areDone = !hasWork;
        wait(hasWork, wantsFrameAtOnce, (turn) => {
            if (turn !== SPARE_TIME) {
                wake(turn);
            } else if (jobs.frames.has(globalThis.framesShown)) {
                turns.wait(hasWork, wantsFrameAtOnce, wake);
            } else {
                jobs.frames.add(globalThis.framesShown);
                wake(turn);
            }
        });
    };
}

/** Gives the number of frames over which the job that a key starts is spread. */
async function framesInJob(player, key) {
    await player.until(() => globalThis.jobs.areDone);
    await player.page.evaluate(() => globalThis.jobs.frames.clear());
    await player.key(key);
    await player.until(() => globalThis.jobs.areDone);
    return player.page.evaluate(() => globalThis.jobs.frames.size);
}

// A job that never gave way would be over in one frame. A slower machine only takes more.
pageTest('saving and analysing leave the page its frames', {}, async (player, page) => {
    await player.open('?kind=caves&seed=7&size=4096x512');
    await page.evaluate(countFramesInJobs);
    await player.key('Control+Shift+S');
    await page.keyboard.type('wide');
    const saving = await framesInJob(player, 'Enter');
    await player.stored('/wide.scree');
    const analysing = await framesInJob(player, 'F2');
    await player.placeOf('choke');
    console.log(`Saving left ${saving} frames, and analysing ${analysing}.`);
    assert.ok(saving >= 4, `${saving}`);
    assert.ok(analysing >= 10, `${analysing}`);
});

pageTest('a key that types broken text does not lose the release beside it', { records: true },
    async (player, page) => {
        await player.open();
        await page.keyboard.down('ArrowRight');
        await player.recorded(/throttle 1\n/);
        await page.evaluate(() => {
            dispatchEvent(new KeyboardEvent('keydown', { code: 'IntlRo', key: '\0' }));
            dispatchEvent(new KeyboardEvent('keydown', { code: 'IntlYen', key: '\ud83d' }));
            dispatchEvent(new KeyboardEvent('keyup', { code: 'ArrowRight', key: 'ArrowRight' }));
        });
        await player.recorded(/throttle 0\n/);
    });

function plugInGamepad() {
    globalThis.pad = { mapping: 'standard', axes: [0, 0, 0, 0], buttons: [] };
    globalThis.pad.buttons = Array.from({ length: 17 }, () => ({ pressed: false, value: 0 }));
    navigator.getGamepads = () => [null, globalThis.pad];
}

pageTest('a gamepad drives and brakes', { records: true, before: plugInGamepad }, async (player, page) => {
    await player.open();
    await page.evaluate(() => Object.assign(globalThis.pad.buttons[7], { pressed: true, value: 1 }));
    await player.recorded(/throttle 1\n/);
    await page.evaluate(() => Object.assign(globalThis.pad.buttons[0], { pressed: true, value: 1 }));
    await player.recorded(/brake (1|on)\n/);
});

function refuseStorage() {
    Object.defineProperty(globalThis, 'indexedDB', {
        get() {
            throw new DOMException('denied', 'SecurityError');
        },
    });
}

pageTest('refused storage is reported, and worlds still download', { before: refuseStorage }, async (player, page) => {
    await player.open();
    assert.match(await page.textContent('#banner:visible'), /refuses to store/);
    await page.click('#banner-close');
    assert.equal(terrainOf(await player.downloadWorld('kept')), terrainOf());
});

pageTest('full storage is reported, and the save is stored once there is room', {}, async (player, page) => {
    const { origin } = new URL(host.address);
    await player.devtools.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: 20000 });
    await player.open();
    await player.downloadWorld('large');
    assert.match(await page.textContent('#banner:visible'), /storage is full/);
    await player.devtools.send('Storage.overrideQuotaForOrigin', { origin });
    await player.dig();
    await player.stored('/large.scree');
    await page.waitForSelector('#banner', { state: 'hidden' });
});

function removeWebGl() {
    HTMLCanvasElement.prototype.getContext = () => null;
}

pageTest('a browser without WebGL 2 is told so at once', { before: removeWebGl }, async (player) => {
    assert.match(await player.messageAt(''), /needs WebGL 2/);
    assert.ok(!player.requested.includes('scree.wasm'));
});

pageTest('the bench shows its table', {}, async (player, page) => {
    assert.match(await player.messageAt('?bench&scene=drive&frames=4'), /finished/);
    assert.match(await page.textContent('#report'), /SwiftShader.*\ndrive +\d/s);
});
