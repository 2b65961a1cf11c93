// imports.js: the functions of browser.h and web_page.h, which Emscripten links into the program. Each
// only converts its arguments, and calls the object that page/main.js gives the module.

mergeInto(LibraryManager.library, {
    browser_exists: function () {
        return Boolean(Module.page);
    },
    browser_wait: function (/** @type {number} */ hasWork, /** @type {number} */ atOnce) {
        return Asyncify.handleSleep((wake) => Module.page.turns.wait(!!hasWork, !!atOnce, wake));
    },
    browser_take_events: function () {
        Module.page.gamepads.poll();
        return allocateUTF8(Module.page.events.take());
    },

    browser_width: function () {
        return Module.page.canvas.gl.drawingBufferWidth;
    },
    browser_height: function () {
        return Module.page.canvas.gl.drawingBufferHeight;
    },
    browser_has_lost_context: function () {
        return Module.page.canvas.gl.isContextLost();
    },
    browser_renderer: function () {
        Module.renderer = Module.renderer || allocateUTF8(Module.page.canvas.renderer());
        return Module.renderer;
    },
    browser_present: function () {
        Module.page.curtain.lift();
    },
    browser_toggle_full_screen: function () {
        Module.page.gestures.whenAllowed(() => Module.page.canvas.toggleFullScreen());
    },
    browser_set_title: function (/** @type {number} */ title) {
        document.title = UTF8ToString(title);
    },
    browser_set_clipboard: function (/** @type {number} */ text) {
        Module.page.typing.copy(UTF8ToString(text));
    },

    browser_fetch: function (/** @type {number} */ name) {
        return Module.page.fetches.start(UTF8ToString(name));
    },
    browser_fetched_size: function (/** @type {number} */ number) {
        return Module.page.fetches.sizeOf(number);
    },
    browser_end_fetch: function (/** @type {number} */ number, /** @type {number} */ bytes) {
        const file = Module.page.fetches.end(number);
        if (file && bytes) {
            HEAPU8.set(file, bytes);
        }
    },

    browser_open_sound: function (/** @type {number} */ rate) {
        Module.page.sound.open(rate);
    },
    browser_sound_has_started: function () {
        return Module.page.sound.hasStarted();
    },
    browser_samples_wanted: function () {
        return Module.page.sound.samplesWanted();
    },
    browser_play: function (/** @type {number} */ samples, /** @type {number} */ count) {
        Module.page.sound.play(HEAPF32.subarray(samples / 4, samples / 4 + count));
    },

    web_page_density: function () {
        return Module.page.canvas.density;
    },
    web_page_is_touched: function () {
        return Module.page.pointers.isTouched;
    },
    web_page_show_progress: function (/** @type {number} */ caption, /** @type {number} */ share) {
        Module.page.curtain.showPreparing(UTF8ToString(caption), share);
    },
    /** @type {(x0: number, y0: number, x1: number, y1: number) => void} */
    web_page_set_text_place: function (x0, y0, x1, y1) {
        Module.page.typing.setPlace(x0, y0, x1, y1);
    },
    web_page_pick_file: function () {
        Module.page.gestures.whenAllowed(() => Module.page.files.pick());
    },
    web_page_download: function (/** @type {number} */ path) {
        Module.page.files.download(UTF8ToString(path));
    },
    web_page_hand_over: function (/** @type {number} */ path) {
        Module.page.files.handOver(UTF8ToString(path));
    },
    web_page_set_address: function (/** @type {number} */ path, /** @type {number} */ level) {
        Module.page.setAddress(UTF8ToString(path), UTF8ToString(level));
    },
});
