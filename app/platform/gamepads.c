#include "app/platform/gamepads.h"

#include "app/platform/console.h"
#include "app/platform/pad_mappings.h"
#include "base/text.h"

#include <GLFW/glfw3.h>

/* A GUID gives the bus, the vendor and the product, and then the firmware's version. */
enum { GUID_LENGTH = 32, GUID_VERSION_AT = 24 };
enum { LEAST_BUTTONS = 6, MOST_BUTTONS = 80 };

static void add_mapping(void *context, const char *mapping) {
    (void)context;
    glfwUpdateGamepadMappings(mapping);
}

/* As in SDL, a pad with no mapping of its own takes that of another version of the same product. */
static void add_mapping_if_alike(void *guid, const char *mapping) {
    if (text_starts_alike(mapping, guid, GUID_VERSION_AT)) {
        char adapted[1024];
        snprintf(adapted, sizeof adapted, "%s%s", (const char *)guid, mapping + GUID_LENGTH);
        glfwUpdateGamepadMappings(adapted);
    }
}

/* GLFW also lists the motion sensors and touchpads of pads, and some keyboards. */
static bool looks_like_a_pad(int joystick) {
    int buttons = 0;
    glfwGetJoystickButtons(joystick, &buttons);
    return buttons >= LEAST_BUTTONS && buttons <= MOST_BUTTONS;
}

static void warn_of_no_mapping(const char *name, const char *guid, input_handler *handler,
                               void *context) {
    char path[FILE_PATH_MAX];
    if (!pad_mappings_user_file(path)) {
        snprintf(path, sizeof path, "$XDG_CONFIG_HOME/scree/gamecontrollerdb.txt");
    }
    console_say(
        "the gamepad \"%s\" (%s) has no mapping. Save SDL_GameControllerDB's list, or a line "
        "of your own, as %s and plug the pad in again; or set SDL_GAMECONTROLLERCONFIG",
        name, guid, path);
    char warning[FILE_PATH_MAX + 128];
    snprintf(warning, sizeof warning,
             "This gamepad has no mapping. Put its SDL mapping in %s, and plug it in again.", path);
    handler(context, &(input_event){INPUT_WARNING, .warning = warning});
}

/* The mappings are read again, so that the player can add one without leaving the game. */
static void welcome(int joystick, input_handler *handler, void *context) {
    if (glfwJoystickIsGamepad(joystick) || !looks_like_a_pad(joystick)) {
        return;
    }
    /* GLFW's strings would be freed if the pad were unplugged meanwhile. */
    char guid[GUID_LENGTH + 1], name[128];
    const char *given = glfwGetJoystickGUID(joystick);
    snprintf(guid, sizeof guid, "%s", given ? given : "");
    given = glfwGetJoystickName(joystick);
    snprintf(name, sizeof name, "%s", given ? given : "");
    /* Faults in the mappings were reported at the start. */
    (void)pad_mappings_read(add_mapping_if_alike, guid);
    (void)pad_mappings_read(add_mapping, NULL);
    if (given && !glfwJoystickIsGamepad(joystick)) {
        warn_of_no_mapping(name, guid, handler, context);
    }
}

static void load_mappings(input_handler *handler, void *context) {
    const scree_status status = pad_mappings_read(add_mapping, NULL);
    if (status.code) {
        console_say("%s", status.message);
        handler(context, &(input_event){INPUT_WARNING, .warning = status.message});
    }
}

void gamepads_poll(gamepads *gamepads, bool focused, input_handler *handler, void *context) {
    if (!gamepads->has_mappings) {
        gamepads->has_mappings = true;
        load_mappings(handler, context);
    }
    for (int i = 0; i < INPUT_MOST_PADS; i++) {
        const int joystick = GLFW_JOYSTICK_1 + i;
        const bool present = glfwJoystickPresent(joystick);
        if (present && !gamepads->was_present[i]) {
            welcome(joystick, handler, context);
        }
        gamepads->was_present[i] = present;
        GLFWgamepadstate state;
        const bool heard = focused && glfwGetGamepadState(joystick, &state);
        glfw_pad_update(&gamepads->pads[i], i, heard ? &state : NULL, handler, context);
    }
}
