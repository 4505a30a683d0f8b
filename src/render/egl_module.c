#include "render/egl_module.h"

#define EGL_NO_X11
#include <EGL/egl.h>
#include <EGL/eglext.h>
#include <stdbool.h>
#include <stdlib.h>

struct OffscreenContext {
    EGLDisplay display;
    EGLContext context;
};

static bool try_display(OffscreenContext *offscreen, EGLDisplay display) {
    static const EGLint CORE_3_3[] = {
        EGL_CONTEXT_MAJOR_VERSION,
        3,
        EGL_CONTEXT_MINOR_VERSION,
        3,
        EGL_CONTEXT_OPENGL_PROFILE_MASK,
        EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT,
        EGL_NONE,
    };
    if (display == EGL_NO_DISPLAY || !eglInitialize(display, NULL, NULL) ||
        !eglBindAPI(EGL_OPENGL_API)) {
        return false;
    }
    EGLContext context = eglCreateContext(display, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT, CORE_3_3);
    if (context == EGL_NO_CONTEXT) {
        return false;
    }
    if (!eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, context)) {
        eglDestroyContext(display, context);
        return false;
    }
    *offscreen = (OffscreenContext){display, context};
    return true;
}

static OffscreenContext *offscreen_open(Reason *reason) {
    OffscreenContext *offscreen = calloc(1, sizeof *offscreen);
    /* Drivers other than Mesa lack its surfaceless platform, but their default display serves. */
    if (offscreen != NULL &&
        (try_display(offscreen, eglGetPlatformDisplay(EGL_PLATFORM_SURFACELESS_MESA,
                                                      EGL_DEFAULT_DISPLAY, NULL)) ||
         try_display(offscreen, eglGetDisplay(EGL_DEFAULT_DISPLAY)))) {
        return offscreen;
    }
    snprintf(reason->text, sizeof reason->text, "EGL error 0x%X", (unsigned)eglGetError());
    free(offscreen);
    return NULL;
}

/* The display stays initialised: it is one for the process, and the next picture needs it. */
static void offscreen_close(OffscreenContext *offscreen) {
    eglMakeCurrent(offscreen->display, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
    eglDestroyContext(offscreen->display, offscreen->context);
    free(offscreen);
}

static GlFunction find_function(const char *name) {
    return eglGetProcAddress(name);
}

MODULE_TABLE(OffscreenDriver) = {offscreen_open, offscreen_close, find_function};
