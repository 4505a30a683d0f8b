/* Which of Warcraft III's two sets of data and rules applies. */
#pragma once

typedef enum { EDITION_OF_MAP, EDITION_ROC, EDITION_TFT } Edition;
