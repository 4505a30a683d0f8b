#include "scene/clip.h"

#include "base/memory.h"

static Clip *clip_create(const char *name, uint64_t size) {
    Clip *clip = NEW(Clip);
    clip->name = memory_copy_text(name);
    clip->size = size;
    return clip_retain(clip);
}

Clip *clip_from_memory(const char *name, const void *bytes, size_t size) {
    Clip *clip = clip_create(name, size);
    clip->bytes = memory_copy(bytes, size);
    return clip;
}

Clip *clip_from_file(const char *name, const char *host_path, uint64_t offset, uint64_t size) {
    Clip *clip = clip_create(name, size);
    clip->path = memory_copy_text(host_path);
    clip->offset = offset;
    return clip;
}

Clip *clip_retain(Clip *clip) {
    if (clip) {
        clip->references++;
    }
    return clip;
}

void clip_release(Clip *clip) {
    if (clip && --clip->references == 0) {
        free(clip->name);
        free(clip->bytes);
        free(clip->path);
        free(clip);
    }
}
