/* The title's picture and cursor, painted again only when they change. Nothing here changes the
 * run. */
#pragma once

#include "mtropolis/stage/stage.h"
#include "text/text.h"

/* What the screen shows now. The stage keeps the bitmap. */
Bitmap *screen_paint(Stage *stage);

/* Gives the scene the cursor that the title wants. */
void screen_choose_cursor(Stage *stage, Scene *scene);

Fonts *screen_fonts(Stage *stage);
void screen_destroy(Screen *screen);
