#include "host.h"

#include "base/memory.h"
#include "base/text.h"

enum { TEST_OP_LIMIT = 300000 };

static const char NATIVES[] = "type thing extends handle\n"
                              "type part extends thing\n"
                              "native Say takes string text returns nothing\n"
                              "native Int takes integer number returns nothing\n"
                              "native Real takes real number returns nothing\n"
                              "native Bool takes boolean truth returns nothing\n"
                              "native Sleep takes nothing returns nothing\n"
                              "native Run takes code callback, integer echo returns integer\n"
                              "native Thing takes integer index returns thing\n"
                              "native Eval takes string text returns nothing\n"
                              "native Unbound takes nothing returns nothing\n";

static void say(JassCall *call) {
    TestHost *host = call->host;
    const char *text = string_pool_text(&host->strings, call->args[0].bits);
    buffer_format(&host->log, "%s\n", text ? text : "(null)");
}

static void say_integer(JassCall *call) {
    buffer_format(&((TestHost *)call->host)->log, "%d\n", call->args[0].integer);
}

static void say_real(JassCall *call) {
    buffer_format(&((TestHost *)call->host)->log, "%.9g\n", (double)call->args[0].real);
}

static void sleep_now(JassCall *call) {
    jass_vm_sleep(((TestHost *)call->host)->vm);
}

static void run_callback(JassCall *call) {
    Value result = jass_vm_run_code(((TestHost *)call->host)->vm, call->args[0]);
    call->result.integer = result.integer + call->args[1].integer;
}

static void make_thing(JassCall *call) {
    call->result.bits = JASS_FIRST_HANDLE + call->args[0].bits;
}

static void evaluate(JassCall *call) {
    TestHost *host = call->host;
    assert_true(jass_vm_eval(host->vm, string_pool_text(&host->strings, call->args[0].bits), NULL));
}

static void log_fault(void *context, const JassFault *fault) {
    TestHost *host = context;
    buffer_put_text(&host->log, fault->kind);
    for (uint32_t i = 0; i < MIN(fault->depth, 3); i++) {
        buffer_format(&host->log, " %s:%u", fault->stack[i].function, fault->stack[i].place.line);
    }
    buffer_put_char(&host->log, '\n');
}

static void log_watch(void *context, uint32_t global, Value before, Value after) {
    TestHost *host = context;
    buffer_format(&host->log, "%s %g>%g\n", jass_global(host->program, global)->name,
                  (double)before.real, (double)after.real);
}

static void log_diagnostic(void *context, const JassDiagnostic *diagnostic) {
    buffer_format(&((TestHost *)context)->log, "%u %s %s: %s\n", diagnostic->place.line,
                  diagnostic->is_error ? "error" : "warning", diagnostic->kind,
                  diagnostic->message);
}

void host_replace_vm(TestHost *host) {
    static const JassNative FUNCTIONS[] = {say,       say_integer,  say_real,   say_integer,
                                           sleep_now, run_callback, make_thing, evaluate};
    jass_vm_destroy(host->vm);
    string_pool_free(&host->strings);
    host->sleeper = NULL;
    host->vm = jass_vm_create(host->program, &host->options);
    for (uint32_t i = 0; i < COUNT_OF(FUNCTIONS); i++) {
        jass_vm_bind(host->vm, i, FUNCTIONS[i], NULL);
    }
}

TestHost *host_open(const char *script, JassOptions options, uint32_t op_limit) {
    TestHost *host = NEW(TestHost);
    JassSource sources[] = {{"natives.j", NATIVES, strlen(NATIVES)},
                            {"case.j", script, strlen(script)}};
    options.report = log_diagnostic;
    options.context = host;
    host->program = jass_compile(sources, COUNT_OF(sources), &options);
    host->options = (JassVmOptions){&host->strings, host, op_limit, 8192, log_fault, log_watch};
    if (host->program && !options.is_strict) {
        host_replace_vm(host);
        jass_vm_init_globals(host->vm);
    }
    return host;
}

void host_close(TestHost *host) {
    jass_vm_destroy(host->vm);
    jass_program_destroy(host->program);
    string_pool_free(&host->strings);
    buffer_free(&host->log);
    free(host);
}

void host_start(TestHost *host, const char *function) {
    if (!host->vm) {
        fail_msg("%s", host_log(host));
    }
    host->sleeper =
        jass_vm_start(host->vm, jass_find_function(host->program, function), NULL, true).thread;
}

void host_resume(TestHost *host) {
    assert_non_null(host->sleeper);
    host->sleeper = jass_vm_resume(host->vm, host->sleeper).thread;
}

const char *host_log(TestHost *host) {
    const char *log = format("%s", buffer_text(&host->log));
    buffer_truncate(&host->log, 0);
    return log;
}

void host_sync(Sync *sync, TestHost *host) {
    jass_vm_sync(sync, host->vm);
    if (sync_is_loading(sync) ? sync_has(sync, "sleeper") : host->sleeper != NULL) {
        jass_thread_sync(sync, "sleeper", host->vm, &host->sleeper);
    }
}

static uint64_t digest(TestHost *host) {
    Sync *sync = sync_for_hashing();
    host_sync(sync, host);
    uint64_t hash = sync_hash(sync);
    sync_destroy(sync);
    return hash;
}

void host_reload(TestHost *host) {
    uint64_t before = digest(host);
    Buffer saved = {0};
    Sync *sync = sync_for_saving();
    host_sync(sync, host);
    sync_finish_saving(sync, &saved);
    sync_destroy(sync);
    host_replace_vm(host);
    string_pool_add_text(&host->strings, "so that every string gets another id");
    sync = sync_for_loading(buffer_bytes(&saved));
    host_sync(sync, host);
    assert_true(sync_check(sync, NULL));
    sync_destroy(sync);
    buffer_free(&saved);
    assert_int_equal(digest(host), before);
}

const char *procedure(const char *name, const char *body) {
    return format("function %s takes nothing returns nothing\n%s\nendfunction\n", name, body);
}

const char *run_main(const char *declarations, const char *body) {
    TestHost *host = host_open(format("%s%s", declarations, procedure("main", body)),
                               (JassOptions){0}, TEST_OP_LIMIT);
    host_start(host, "main");
    while (host->sleeper) {
        host_reload(host);
        host_resume(host);
    }
    const char *log = host_log(host);
    host_close(host);
    return log;
}

const char *diagnose(const char *script, JassOptions options) {
    TestHost *host = host_open(script, options, TEST_OP_LIMIT);
    const char *log = host_log(host);
    host_close(host);
    return log;
}
