/* Drops a file on an X11 window, as a file manager would. xdotool cannot do that.
 *
 * Usage: drop_file WINDOW ABSOLUTE_PATH. It returns once the window has taken the file. */
#include <X11/Xlib.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { XDND_VERSION = 5, POINT = 100 << 16 | 100 };

static Atom atom(Display *display, const char *name) {
    return XInternAtom(display, name, False);
}

static void send(Display *display, Window to, const char *type, const long data[5]) {
    XEvent event = {.xclient = {ClientMessage, .window = to, .message_type = atom(display, type),
                                .format = 32}};
    memcpy(event.xclient.data.l, data, sizeof event.xclient.data.l);
    XSendEvent(display, to, False, NoEventMask, &event);
}

static void hand_over(Display *display, const XSelectionRequestEvent *request, const char *path) {
    char list[4200];
    const int length = snprintf(list, sizeof list, "file://%.4096s\r\n", path);
    XChangeProperty(display, request->requestor, request->property, request->target, 8,
                    PropModeReplace, (unsigned char *)list, length);
    XEvent reply = {.xselection = {SelectionNotify, .requestor = request->requestor,
                                   .selection = request->selection, .target = request->target,
                                   .property = request->property, .time = request->time}};
    XSendEvent(display, request->requestor, False, NoEventMask, &reply);
}

int main(int argc, char **argv) {
    Display *display = argc == 3 ? XOpenDisplay(NULL) : NULL;
    if (!display) {
        return EXIT_FAILURE;
    }
    const Window target = strtoul(argv[1], NULL, 0);
    const Window own =
        XCreateSimpleWindow(display, DefaultRootWindow(display), 0, 0, 1, 1, 0, 0, 0);
    XSetSelectionOwner(display, atom(display, "XdndSelection"), own, CurrentTime);
    send(display, target, "XdndEnter",
         (long[5]){(long)own, XDND_VERSION << 24, (long)atom(display, "text/uri-list")});
    send(display, target, "XdndPosition",
         (long[5]){(long)own, 0, POINT, CurrentTime, (long)atom(display, "XdndActionCopy")});
    send(display, target, "XdndDrop", (long[5]){(long)own});
    XEvent event;
    do {
        XNextEvent(display, &event);
        if (event.type == SelectionRequest) {
            hand_over(display, &event.xselectionrequest, argv[2]);
        }
    } while (event.type != ClientMessage ||
             event.xclient.message_type != atom(display, "XdndFinished"));
    XCloseDisplay(display);
    return EXIT_SUCCESS;
}
