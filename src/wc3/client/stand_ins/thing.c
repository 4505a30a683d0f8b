/* Buildings, plants and props: a list of pieces that may sway, burn, rise and fall. */
#include "wc3/client/stand_ins/likeness.h"

enum { SCATTERED_COPIES = 5, SCATTER_REACH = 42 };

/* Its highest point so far, in the sculptor's own units. */
static Vec3 find_top(const Sculptor *sculptor) {
    Vec3 top = {0};
    ARRAY_EACH(ModelGeoset, geoset, &sculptor->model->geosets) {
        ARRAY_EACH(ModelVertex, vertex, &geoset->vertices) {
            top = vertex->position.z > top.z ? vertex->position : top;
        }
    }
    return (Vec3){top.x / sculptor->scale.x, top.y / sculptor->scale.y, top.z / sculptor->scale.z};
}

static void build_scattered(Sculptor *sculptor, const Piece *pieces) {
    Vec3 scale = sculptor->scale;
    for (int i = 0; i < SCATTERED_COPIES; i++) {
        float angle = (float)i * 2.4f + series_next(&sculptor->series);
        float reach = SCATTER_REACH * scale.x * sqrtf((float)i / (SCATTERED_COPIES - 1));
        sculptor->offset = (Vec3){reach * cosf(angle), reach * sinf(angle), 0};
        sculptor->scale =
            vec3_scale(scale, i == 0 ? 1 : 0.7f + 0.25f * series_next(&sculptor->series));
        sculpt_pieces(sculptor, pieces);
    }
    sculptor->offset = (Vec3){0};
    sculptor->scale = scale;
}

static void add_fire(Sculptor *sculptor, uint32_t traits, Vec3 top) {
    if (traits & BURNS) {
        sculpt_sparks(sculptor, (Sparks){{0, 0, top.z},
                                         0xFFD070,
                                         0xE83A08,
                                         .size = 17,
                                         .speed = 60,
                                         .spread_degrees = 12,
                                         .width = 14,
                                         .rate = 26,
                                         .life_seconds = 0.75f});
    }
    if (traits & SMOKES) {
        sculpt_sparks(sculptor, (Sparks){top, 0xB8B4B0, 0xD8D8DC, .size = 13, .speed = 32,
                                         .spread_degrees = 14, .rate = 3, .life_seconds = 3,
                                         .is_smoke = true});
    }
}

void build_thing(Sculptor *sculptor, const Likeness *likeness) {
    uint32_t traits = likeness->traits;
    uint32_t body = sculpt_joint(sculptor, ROOT_JOINT, (Vec3){0});
    (traits & SCATTERED ? build_scattered : sculpt_pieces)(sculptor, likeness->pieces);
    Vec3 top = find_top(sculptor);
    add_fire(sculptor, traits, top);
    sculpt_attachment(sculptor, "Chest Ref", body, (Vec3){0, 0, top.z / 2});

    sculpt_sequence(sculptor, "Stand", 5000, true);
    if (traits & SWAYS) {
        sculpt_move(sculptor, body, MOVE(TURN_Y, 0, 1.2f, 0.2f, -1, 0));
    }
    if (traits & ROLLS) {
        sculpt_sequence(sculptor, "Walk", 600, true);
        sculpt_move(sculptor, body, MOVE(TURN_X, 0, 2, 0, -2, 0));
        sculpt_sequence(sculptor, "Attack", 800, false);
        sculpt_move(sculptor, body, MOVE(TURN_Y, 0, -9, 3, 0, 0));
    }
    sculpt_sequence(sculptor, "Birth", 1000, false);
    sculpt_move(sculptor, body, MOVE(SWELL_Z, 0.08f, 1));
    sculpt_sequence(sculptor, "Death", 1400, false);
    if (traits & SWAYS) {
        sculpt_move(sculptor, body, MOVE(TURN_Y, 0, 8, 35, 88, 88, 88));
        sculpt_move(sculptor, body, MOVE(SWELL, 1, 1, 1, 1, 0.7f, 0));
    } else {
        sculpt_move(sculptor, body, MOVE(SWELL_Z, 1, 0.8f, 0.3f, 0.06f, 0.06f));
    }
    ARRAY_EACH(ModelEmitter, emitter, &sculptor->model->emitters) {
        sculpt_hold(sculptor, &emitter->visibility, 0);
    }
}
