#include "render/gl.h"

#include <stddef.h>
#include <string.h>

const char *gl_load(Gl *gl, GlLoader loader) {
#define GL_ROW(name, NAME) {"gl" #name, offsetof(Gl, name)},
    static const struct {
        const char *name;
        size_t offset;
    } ROWS[] = {GL_FUNCTIONS(GL_ROW)};
#undef GL_ROW
    for (size_t i = 0; i < sizeof ROWS / sizeof ROWS[0]; i++) {
        GlFunction function = loader(ROWS[i].name);
        if (function == NULL) {
            return ROWS[i].name;
        }
        memcpy((char *)gl + ROWS[i].offset, (const void *)&function, sizeof function);
    }
    return NULL;
}
