/* The OpenGL functions that the renderer uses, as a table filled from a context. The program links
 * no OpenGL library. */
#pragma once

#include <GL/glcorearb.h>
#include <stdint.h>

#include "scene/gl_loader.h"

#define GL_FUNCTIONS(X)                                                                            \
    X(ActiveTexture, ACTIVETEXTURE)                                                                \
    X(AttachShader, ATTACHSHADER)                                                                  \
    X(BindBuffer, BINDBUFFER)                                                                      \
    X(BindFramebuffer, BINDFRAMEBUFFER)                                                            \
    X(BindRenderbuffer, BINDRENDERBUFFER)                                                          \
    X(BindSampler, BINDSAMPLER)                                                                    \
    X(BindTexture, BINDTEXTURE)                                                                    \
    X(BindVertexArray, BINDVERTEXARRAY)                                                            \
    X(BlendFunc, BLENDFUNC)                                                                        \
    X(BlitFramebuffer, BLITFRAMEBUFFER)                                                            \
    X(BufferData, BUFFERDATA)                                                                      \
    X(CheckFramebufferStatus, CHECKFRAMEBUFFERSTATUS)                                              \
    X(Clear, CLEAR)                                                                                \
    X(ClearColor, CLEARCOLOR)                                                                      \
    X(CompileShader, COMPILESHADER)                                                                \
    X(CreateProgram, CREATEPROGRAM)                                                                \
    X(CreateShader, CREATESHADER)                                                                  \
    X(DeleteBuffers, DELETEBUFFERS)                                                                \
    X(DeleteFramebuffers, DELETEFRAMEBUFFERS)                                                      \
    X(DeleteProgram, DELETEPROGRAM)                                                                \
    X(DeleteRenderbuffers, DELETERENDERBUFFERS)                                                    \
    X(DeleteSamplers, DELETESAMPLERS)                                                              \
    X(DeleteShader, DELETESHADER)                                                                  \
    X(DeleteTextures, DELETETEXTURES)                                                              \
    X(DeleteVertexArrays, DELETEVERTEXARRAYS)                                                      \
    X(DepthFunc, DEPTHFUNC)                                                                        \
    X(DepthMask, DEPTHMASK)                                                                        \
    X(Disable, DISABLE)                                                                            \
    X(DrawElements, DRAWELEMENTS)                                                                  \
    X(Enable, ENABLE)                                                                              \
    X(EnableVertexAttribArray, ENABLEVERTEXATTRIBARRAY)                                            \
    X(FramebufferRenderbuffer, FRAMEBUFFERRENDERBUFFER)                                            \
    X(GenBuffers, GENBUFFERS)                                                                      \
    X(GenFramebuffers, GENFRAMEBUFFERS)                                                            \
    X(GenRenderbuffers, GENRENDERBUFFERS)                                                          \
    X(GenSamplers, GENSAMPLERS)                                                                    \
    X(GenTextures, GENTEXTURES)                                                                    \
    X(GenVertexArrays, GENVERTEXARRAYS)                                                            \
    X(GenerateMipmap, GENERATEMIPMAP)                                                              \
    X(GetProgramInfoLog, GETPROGRAMINFOLOG)                                                        \
    X(GetProgramiv, GETPROGRAMIV)                                                                  \
    X(GetString, GETSTRING)                                                                        \
    X(GetUniformLocation, GETUNIFORMLOCATION)                                                      \
    X(LinkProgram, LINKPROGRAM)                                                                    \
    X(PolygonOffset, POLYGONOFFSET)                                                                \
    X(ReadPixels, READPIXELS)                                                                      \
    X(RenderbufferStorageMultisample, RENDERBUFFERSTORAGEMULTISAMPLE)                              \
    X(SamplerParameteri, SAMPLERPARAMETERI)                                                        \
    X(Scissor, SCISSOR)                                                                            \
    X(ShaderSource, SHADERSOURCE)                                                                  \
    X(TexImage2D, TEXIMAGE2D)                                                                      \
    X(Uniform1i, UNIFORM1I)                                                                        \
    X(Uniform4fv, UNIFORM4FV)                                                                      \
    X(UniformMatrix4fv, UNIFORMMATRIX4FV)                                                          \
    X(UseProgram, USEPROGRAM)                                                                      \
    X(VertexAttribPointer, VERTEXATTRIBPOINTER)                                                    \
    X(Viewport, VIEWPORT)

typedef struct {
#define GL_MEMBER(name, NAME) PFNGL##NAME##PROC name;
    GL_FUNCTIONS(GL_MEMBER)
#undef GL_MEMBER
} Gl;

/* Returns NULL, or the name of a function that the context lacks. */
const char *gl_load(Gl *gl, GlLoader loader);

/* OpenGL takes an offset into a bound buffer as a pointer. */
static inline const void *gl_offset(uintptr_t bytes) {
    return (const void *)bytes; /* NOLINT(performance-no-int-to-ptr) */
}
