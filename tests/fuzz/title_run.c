/* A title that is played: loaded, clicked, drawn and hashed. */
#include "fuzz.h"
#include "runs.h"
#include "scene/scene.h"

FUZZ(input) {
    const char *path = scratch_path(arena, "fuzz.mpl");
    write_scratch(path, input);
    if (!TITLE_FILE_KIND.recognise(path)) {
        return;
    }
    Run run;
    Error error = {0};
    Buffer reply = {0};
    prepare_quiet_run(&run);
    settings_set(&run.options.settings, "message_limit", "2000");
    if (run_open(&run, path, &error)) {
        Runtime *runtime = run.game.runtime;
        Scene *scene = scene_create();
        runtime->type->draw(runtime, 0, scene, &error);
        scene_destroy(scene);
        run_command_line(&run, "wait 0.2; click 30 30; key a; wait 0.5", &reply, &error);
        game_digest(&run.game);
    }
    buffer_free(&reply);
    run_close(&run, NULL);
}
