/* A small host for testing the compiler and the VM without a game. Its natives are in host.c. */
#pragma once

#include "jass/vm.h"
#include "support/test.h"

typedef struct {
    JassProgram *program;
    JassVm *vm;
    JassVmOptions options;
    StringPool strings;
    Buffer log; /* A line for each Say, diagnostic, fault and watched set. */
    JassThread *sleeper;
} TestHost;

/* `host->vm` is NULL if the script does not compile. Globals are initialised. */
TestHost *host_open(const char *script, JassOptions options, uint32_t op_limit);
void host_close(TestHost *host);

void host_start(TestHost *host, const char *function);
void host_resume(TestHost *host);

/* What was logged since the last time. */
const char *host_log(TestHost *host);

/* Saves the VM and its sleeper, and loads them into a new VM with a new pool. */
void host_reload(TestHost *host);
void host_sync(Sync *sync, TestHost *host);
void host_replace_vm(TestHost *host);

/* A function that takes and returns nothing. */
const char *procedure(const char *name, const char *body);

/* The log of running `main` with this body, after `declarations`, until it ends. */
const char *run_main(const char *declarations, const char *body);

/* The log of compiling. */
const char *diagnose(const char *script, JassOptions options);
