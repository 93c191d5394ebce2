#include "judge/languages/runner.h"

#include "judge/languages/build.h"
#include "judge/languages/case_files.h"
#include "judge/languages/language.h"

#define STARTUP_SECONDS 30

enum { SANITIZED_STARTS = 3 };

void open_runner(runner *r, program *program) {
    *r = (runner){.program = program};
    make_runner_folders(r);
    r->isolation = open_isolation(program, r->folder.bytes, r->working_folder.bytes);
}

void close_runner(runner *r) {
    stop_process(&r->host);
    close_isolation(&r->isolation);
    free_texts(&r->judges_files);
    buffer_free(&r->folder);
    buffer_free(&r->working_folder);
    buffer_free(&r->output);
    buffer_free(&r->log);
}

static bool start_host(runner *r, bool optimised) {
    const text_list *host = optimised ? &r->program->optimised : &r->program->host;
    r->host_is_optimised = optimised;
    r->host = start_isolated(&r->isolation, host, true);
    wait_result result = await_process(&r->host, (limits){STARTUP_SECONDS, SIZE_MAX});
    r->status = result.status;
    if (result.ending == REPLIED) {
        take_notes(r->program, r->folder.bytes);
        return true;
    }
    stop_process(&r->host);
    get_file(r->folder.bytes, STDERR_FILE, MIB, &r->log);
    return false;
}

/* Where addresses are very random, a sanitizer fails to start now and then. It is tried again, and
 * in the end done without. */
static bool start_any_host(runner *r, bool optimised) {
    program *program = r->program;
    if (optimised || !program->has_sanitizers) return start_host(r, optimised);
    for (int tries = 0; tries < SANITIZED_STARTS; tries++)
        if (start_host(r, false)) return true;
    if (!has_optimised_build(program)) return false;
    program->runs_optimised = true;
    add_note(program, NO_SANITIZERS_NOTE);
    return start_host(r, true);
}

int try_host(runner *r) {
    program *program = r->program;
    if (program->runs_alone || start_any_host(r, false)) return EXIT_OK;
    buffer_trim_end(&r->log);
    if (r->status == HOST_LACKS_A_PACKAGE) return complain(EXIT_SYSTEM, "%s", buffer_text(&r->log));
    buffer_clear(&program->log);
    buffer_put(&program->log, buffer_text(&r->log));
    return EXIT_REJECTED;
}

int build_and_try(program *program) {
    int code = build_program(program);
    if (code != EXIT_OK) return code;
    runner first;
    open_runner(&first, program);
    code = try_host(&first);
    close_runner(&first);
    return code;
}

int confirm_compile_error(const program *rejected) {
    program smallest;
    copy_program(&smallest, rejected, rejected->language->smallest_program);
    smallest.role = REFERENCE; /* which is built plainly, and has a host */
    smallest.function = NULL;
    int code = build_and_try(&smallest);
    if (code == EXIT_REJECTED) {
        tidy_log(&smallest, GW_NO_VERDICT, &smallest.log);
        code = report_broken_toolchain(smallest.toolchain, buffer_text(&smallest.log));
        if (is_confined(&smallest))
            complain(code, "if it works by hand, it may need more than the sandbox gives; "
                           "--no-sandbox runs it as you");
    }
    free_program(&smallest);
    return code == EXIT_OK ? EXIT_REJECTED : code;
}

static wait_result run_alone(runner *r, run_request request, limits limits) {
    text_list line = {0};
    add_texts(&line, texts_of(&r->program->alone));
    add_texts(&line, request.extra_words);
    put_case_files(r, request);
    process alone = start_isolated(&r->isolation, &line, false);
    wait_result result = await_process(&alone, limits);
    stop_process(&alone);
    free_texts(&line);
    return result;
}

static wait_result run_in_host(runner *r, run_request request, limits limits, bool optimised) {
    if (r->host_is_optimised != optimised) stop_process(&r->host);
    /* A solution can damage its own folder, and that must not end the judging of others. */
    if (!r->host.child && !start_any_host(r, optimised))
        return (wait_result){EXITED, r->status ? r->status : 1, 0};
    put_case_files(r, request);
    send_request(&r->host);
    wait_result result = await_process(&r->host, limits);
    if (result.ending != REPLIED) stop_process(&r->host);
    return result;
}

void run_once(runner *r, run_request request, run_mode mode) {
    program *program = r->program;
    limits limits = {request.seconds, program->limits.memory + program->overhead};
    bool optimised = mode == OPTIMISED || program->runs_optimised;
    r->was_alone = mode == ALONE || program->runs_alone;
    bool has_own_command = r->was_alone && program->alone.count > 0;
    if (r->was_alone && !has_own_command) stop_process(&r->host);
    if (has_own_command)
        read_outcome(r, run_alone(r, request, limits));
    else
        read_outcome(r, run_in_host(r, request, limits, optimised));
    tidy_working_folder(r);
}
