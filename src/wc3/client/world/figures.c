/* The figures of a frame: where each stands, what it plays, and what it wears. */
#include "base/hash.h"
#include "base/text.h"
#include "wc3/client/world/shot.h"
#include "wc3/protocol/colors.h"

enum { MAX_DECKS = 1024, IDLE_SPREAD = 8192 };

/* A stand-in that is smaller on screen than this many pixels for a hundred units is the coarse one.
 */
static const float DETAIL_PIXELS = 100;
static const float LEAST_PIXELS = 1.5f;
static const float DECK_CLEARANCE = 6;
static const Time LONGEST_FRAME_GAP = TIME_SECOND / 2;

typedef struct {
    const Figure *figure;
    uint32_t next; /* One more than the index of the host's next, or 0. */
} Worn;

typedef struct {
    const Figure *figure;
    const Costume *costume;
    Vec3 place;
    float depth;
    float pixels; /* On screen, for one of the model's units. */
} Dressed;

typedef struct {
    Shot *shot;
    Recollections recollections;
    ARRAY(Worn) worn;
    IntTable first_worn; /* By the host's key, one more than an index. */
} Parade;

void recollections_free(Recollections *recollections) {
    ARRAY_FREE(&recollections->items);
    int_table_free(&recollections->indexes);
}

static Vec3 place_on_ground(const Shot *shot, const Figure *figure) {
    const Relief *relief = &shot->view->relief;
    Vec3 place = vec3_step(figure->place, figure->speed, shot->lead);
    if (figure->flags & FIGURE_STANDS) {
        place.z += (figure->flags & FIGURE_FLOATS ? relief_surface : relief_height)(relief, place.x,
                                                                                    place.y);
    }
    return place;
}

/* The data does not say how high a bridge's deck is, so it is laid level with its lower end. */
static Deck deck_of(const Shot *shot, const Figure *figure) {
    Deck deck = {place_on_ground(shot, figure),
                 {cosf(figure->turn.z), sinf(figure->turn.z)},
                 {figure->extent.x * figure->scale.x, figure->extent.y * figure->scale.y}};
    Vec2 end = deck.extent.x > deck.extent.y
                   ? (Vec2){deck.ahead.x * deck.extent.x, deck.ahead.y * deck.extent.x}
                   : (Vec2){-deck.ahead.y * deck.extent.y, deck.ahead.x * deck.extent.y};
    const Relief *relief = &shot->view->relief;
    float bank = fminf(relief_surface(relief, deck.middle.x + end.x, deck.middle.y + end.y),
                       relief_surface(relief, deck.middle.x - end.x, deck.middle.y - end.y));
    deck.middle.z = fmaxf(deck.middle.z, bank + DECK_CLEARANCE);
    return deck;
}

void shot_find_decks(Shot *shot) {
    ROWS_EACH(Figure, figure, shot_rows(shot, STREAM_FIGURES)) {
        if ((figure->flags & FIGURE_IS_DECK) && shot->decks.count < MAX_DECKS) {
            ARRAY_PUSH(&shot->decks, deck_of(shot, figure));
        }
    }
}

Vec3 shot_figure_place(const Shot *shot, const Figure *figure) {
    Vec3 place = place_on_ground(shot, figure);
    if (figure->role != ROLE_UNIT && figure->role != ROLE_ITEM) {
        return place;
    }
    ARRAY_EACH(Deck, deck, &shot->decks) {
        Vec2 offset = {place.x - deck->middle.x, place.y - deck->middle.y};
        if (fabsf(offset.x * deck->ahead.x + offset.y * deck->ahead.y) < deck->extent.x &&
            fabsf(offset.y * deck->ahead.x - offset.x * deck->ahead.y) < deck->extent.y) {
            place.z = fmaxf(place.z, deck->middle.z + figure->place.z);
        }
    }
    return place;
}

const Costume *shot_costume(const Shot *shot, const Figure *figure, Detail detail) {
    CostumeRequest request = {
        .path = media_table_name(&shot->moment->shown->media[MEDIA_MODEL], figure->model),
        .skin = figure->skin,
        .role = (Role)figure->role,
        .detail = detail,
        .has_variations = figure->flags & FIGURE_HAS_VARIATIONS,
        .flies = figure->flags & FIGURE_FLIES,
        .variation = figure->variation,
        .extent = figure->extent};
    return wardrobe_costume(shot->view->wardrobe, &request);
}

static Playhead play_figure(const Shot *shot, const Figure *figure, const Costume *costume) {
    double clock = time_to_seconds(shot->moment->now) * 1000;
    /* What has no start of its own is set off from its neighbours, so that a crowd is no chorus. */
    double spread = figure->start == 0 && !figure->then && figure->animation_index < 0
                        ? (double)(hash_mix(figure->key, 0) % IDLE_SPREAD)
                        : 0;
    float pace = real_within(figure->pace, 0, 100);
    AnimationRequest request = {.name = figure->animation,
                                .tags = figure->tags,
                                .then = figure->then,
                                .index = figure->animation_index,
                                .age =
                                    (clock - time_to_seconds(figure->start) * 1000) * pace + spread,
                                .clock = clock,
                                .seed = figure->key + (uint32_t)figure->start};
    Playhead playhead = animation_play(&costume->model, costume->words, &request);
    if (figure->flags & FIGURE_IS_UNFINISHED) {
        playhead.age = real_within(figure->progress, 0, 0.999f) * playhead_length(&playhead);
    }
    playhead.loops &= !(figure->flags & FIGURE_IS_LEAVING);
    return playhead;
}

/* Near and far stand-ins have the same sequences, so these are compared by their frames. */
static bool is_same_sequence(const Playhead *a, const Playhead *b) {
    return !a->sequence || !b->sequence || a->sequence->start == b->sequence->start;
}

static void blend_from_last_frame(Parade *parade, const Figure *figure, Actor *actor) {
    const Recollections *last = &parade->shot->view->last_frame;
    const uint64_t *index = int_table_find(&last->indexes, figure->key);
    const Recollection *before = index ? &last->items.items[*index] : NULL;
    Time now = parade->shot->moment->now;
    Recollection present = {figure->key, figure->model, now, .playhead = actor->playhead};
    if (before && before->model == figure->model && now >= before->drawn_at &&
        now - before->drawn_at < LONGEST_FRAME_GAP) {
        bool has_changed = !is_same_sequence(&before->playhead, &actor->playhead);
        present.changed_at = has_changed ? before->drawn_at : before->changed_at;
        present.former = has_changed ? before->playhead : before->former;
    }
    float seconds =
        figure->blend_seconds >= 0 ? figure->blend_seconds : actor->costume->model.blend_seconds;
    if (present.former.sequence && seconds > 0) {
        actor->former = present.former;
        actor->former_share =
            real_within(1 - (float)time_to_seconds(now - present.changed_at) / seconds, 0, 1);
    }
    int_table_put(&parade->recollections.indexes, figure->key, parade->recollections.items.count);
    ARRAY_PUSH(&parade->recollections.items, present);
}

static Mat4 figure_matrix(const Figure *figure, Vec3 place) {
    Quat turn = quat_about((Vec3){0, 0, 1}, figure->turn.z);
    if (figure->turn.x != 0 || figure->turn.y != 0) {
        turn = quat_multiply(turn, quat_multiply(quat_about((Vec3){0, 1, 0}, figure->turn.y),
                                                 quat_about((Vec3){1, 0, 0}, figure->turn.x)));
    }
    return mat4_place(place, turn, figure->scale);
}

static Actor cast_figure(const Shot *shot, const Figure *figure, const Costume *costume,
                         const Mat4 *place) {
    Actor actor = {
        .costume = costume,
        .place = *place,
        .velocity = figure->speed,
        .playhead = play_figure(shot, figure, costume),
        .tint = rgba_of_argb(figure->tint),
        .team = rgba_hex(team_color_rgb(figure->color)),
        .skin = costume->is_stand_in ? NULL : wardrobe_picture(shot->view->wardrobe, figure->skin),
        .seed = figure->key,
        .hides_team_glow = figure->flags & FIGURE_HIDES_TEAM_GLOW};
    /* What is leaving takes its body away, and leaves its last particles to fall. */
    actor.is_bodiless = (figure->flags & FIGURE_IS_LEAVING) &&
                        actor.playhead.age > playhead_length(&actor.playhead);
    return actor;
}

/* The models that a model carries itself, such as the scaffold of a building that is going up. */
static void cast_carried(const Shot *shot, const Actor *host, const ModelNode *node, Actor *actor) {
    const Model *model = &host->costume->model;
    const Costume *costume = curve_real(model, &node->visibility, &host->playhead) > 0.5f
                                 ? wardrobe_find_costume(shot->view->wardrobe, node->model)
                                 : NULL;
    *actor =
        (Actor){.costume = costume, .tint = host->tint, .team = host->team, .seed = host->seed};
    if (costume) {
        AnimationRequest request = {
            .index = 0, .age = host->playhead.age, .clock = host->playhead.clock};
        actor->playhead = animation_play(&costume->model, costume->words, &request);
        actor->place =
            mat4_shifted(&shot->view->studio.nodes.items[node - model->nodes.items], node->pivot);
    }
}

/* The host's pose is in the studio, and drawing another actor replaces it: so first all are placed.
 */
static void draw_worn(Parade *parade, const Figure *figure, const Actor *host) {
    Shot *shot = parade->shot;
    Studio *studio = &shot->view->studio;
    ARRAY(Actor) actors = {0};
    ARRAY_EACH(ModelNode, node, &host->costume->model.nodes) {
        if (*node->model) {
            cast_carried(shot, host, node, ARRAY_ADD(&actors));
        }
    }
    for (uint64_t next = int_table_get(&parade->first_worn, figure->key, 0); next;
         next = parade->worn.items[next - 1].next) {
        const Figure *worn = parade->worn.items[next - 1].figure;
        Mat4 point = actor_attachment(studio, host, worn->attachment ? worn->attachment : "origin");
        Mat4 own = figure_matrix(worn, (Vec3){0});
        Mat4 place = mat4_multiply(&point, &own);
        ARRAY_PUSH(&actors, cast_figure(shot, worn, shot_costume(shot, worn, DETAIL_NEAR), &place));
        ARRAY_LAST(&actors).velocity = figure->speed;
        ARRAY_LAST(&actors).team = host->team;
    }
    ARRAY_EACH(Actor, actor, &actors) {
        if (actor->costume && studio->vertices_left > 0) {
            actor_pose(studio, actor);
            actor_draw(studio, actor);
        }
    }
    ARRAY_FREE(&actors);
}

static float largest_scale(const Figure *figure) {
    return fmaxf(fabsf(figure->scale.x), fmaxf(fabsf(figure->scale.y), fabsf(figure->scale.z)));
}

/* False if the figure is out of view. */
static bool dress_figure(const Shot *shot, const Figure *figure, Dressed *dressed) {
    const Lens *lens = &shot->lens;
    Vec3 place = shot_figure_place(shot, figure);
    float scale = largest_scale(figure);
    float depth = lens_depth(lens, place);
    float pixels = scale * lens->focal_pixels / fmaxf(depth, lens->near_z);
    const Costume *costume =
        shot_costume(shot, figure, pixels * 100 > DETAIL_PIXELS ? DETAIL_NEAR : DETAIL_FAR);
    if (costume->is_stand_in && (figure->flags & FIGURE_IS_DECK)) {
        place = deck_of(shot, figure).middle;
    }
    *dressed = (Dressed){figure, costume, place, depth, pixels};
    return costume->reach * pixels > LEAST_PIXELS && lens_sees(lens, place, costume->reach * scale);
}

static void draw_shadow(Shot *shot, const Dressed *dressed) {
    const Figure *figure = dressed->figure;
    const Model *model = &dressed->costume->model;
    float height = model->high.z * figure->scale.z;
    if ((figure->flags & FIGURE_HAS_SHADOW) && !(figure->flags & FIGURE_IS_DECK) && height > 20) {
        Vec3 size = vec3_scale(vec3_sub(model->high, model->low), 0.5f);
        float radius = fminf(size.x * figure->scale.x, size.y * figure->scale.y);
        /* A real model's bounds take in its glow, its weapon's trail and its thinnest twigs. */
        if (!dressed->costume->is_stand_in) {
            radius = figure->role == ROLE_DOODAD ? radius * 0.4f : figure->ring * 0.8f;
        }
        shot_draw_shadow(shot, dressed->place, radius, fminf(height, 6 * radius),
                         (float)(figure->tint >> 24) / UINT8_MAX);
    }
}

static bool is_idle_scenery(const Parade *parade, const Dressed *dressed) {
    const Figure *figure = dressed->figure;
    return figure->role == ROLE_DOODAD && !dressed->costume->is_stand_in &&
           text_equal(text_or_empty(figure->animation), "stand") && !figure->tags &&
           !int_table_find(&parade->first_worn, figure->key);
}

static void draw_figure(Parade *parade, const Dressed *dressed) {
    Shot *shot = parade->shot;
    Studio *studio = &shot->view->studio;
    const Figure *figure = dressed->figure;
    Mat4 matrix = figure_matrix(figure, dressed->place);
    Actor actor = cast_figure(shot, figure, dressed->costume, &matrix);
    if (figure->role == ROLE_UNIT || figure->role == ROLE_BUILDING) {
        blend_from_last_frame(parade, figure, &actor);
    }
    if (!is_idle_scenery(parade, dressed) ||
        !impostor_draw(&shot->view->impostors, studio, &actor, dressed->pixels)) {
        actor_pose(studio, &actor);
        actor_draw(studio, &actor);
        draw_worn(parade, figure, &actor);
    }
    shot_draw_rings(shot, figure, dressed->place);
}

static int compare_depths(const void *left, const void *right) {
    const Dressed *a = left;
    const Dressed *b = right;
    if (a->depth != b->depth) {
        return a->depth < b->depth ? -1 : 1;
    }
    return (a->figure > b->figure) - (a->figure < b->figure);
}

/* All the shadows come first, so that they are one draw. Then the nearest figures, so that the
 * pixels which they hide cost nothing. */
void shot_draw_figures(Shot *shot) {
    Parade parade = {shot};
    ARRAY(Dressed) in_view = {0};
    ROWS_EACH(Figure, figure, shot_rows(shot, STREAM_FIGURES)) {
        Dressed dressed;
        if (figure->host) {
            Worn worn = {figure, (uint32_t)int_table_get(&parade.first_worn, figure->host, 0)};
            ARRAY_PUSH(&parade.worn, worn);
            int_table_put(&parade.first_worn, figure->host, parade.worn.count);
        } else if (dress_figure(shot, figure, &dressed)) {
            ARRAY_PUSH(&in_view, dressed);
            draw_shadow(shot, &dressed);
        }
    }
    ARRAY_SORT(&in_view, compare_depths);
    ARRAY_EACH(Dressed, dressed, &in_view) {
        if (shot->view->studio.vertices_left > 0) {
            draw_figure(&parade, dressed);
        }
    }
    recollections_free(&shot->view->last_frame);
    shot->view->last_frame = parade.recollections;
    ARRAY_FREE(&in_view);
    ARRAY_FREE(&parade.worn);
    int_table_free(&parade.first_worn);
}
